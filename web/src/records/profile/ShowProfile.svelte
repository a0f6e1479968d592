<script lang="ts">
  import { attempt, request } from '../../app/api';
  import { urlOf } from '../../app/base';
  import { Fetched } from '../../app/fetched.svelte';
  import { me } from '../../people/me.svelte';
  import Toggle from '../../ui/fields/Toggle.svelte';

  const PATH = '/me/public-profile';
  const saved = Fetched.whileShown<{ shown: boolean }>(PATH);

  async function choose(shown: boolean) {
    saved.set({ shown });
    if (!(await attempt(() => request('PUT', PATH, { shown })))) saved.set({ shown: !shown });
  }
</script>

<section class="panel stack">
  <Toggle
    label="Public profile"
    hint="Others can open your ratings, bests and public games. Your first public game turns it on, unless you have turned it off."
    disabled={!saved.value}
    bind:checked={() => saved.value?.shown ?? false, choose}
  />
  {#if saved.value?.shown}<a href={urlOf(`/p/${me.id}`)}>See it as others do</a>{/if}
</section>
