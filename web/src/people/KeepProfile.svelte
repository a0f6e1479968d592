<!-- The offer of a personal link. It shows nothing once the player has one, or has put it off. -->
<script lang="ts">
  import { remembered } from '../app/browser/remembered.svelte';
  import { me } from './me.svelte';
  import { toast } from '../app/toasts.svelte';
  import type { Schemas } from '../app/types';
  import LinkSheet from './LinkSheet.svelte';
  import { linkStatus } from './leaving';
  import { makeLink } from './personalLink';

  let { reason = 'Only this browser knows that your games are yours.' }: { reason?: string } =
    $props();
  const offer = remembered('link', { putOffBy: '' });
  let needed = $state(false);
  let made = $state.raw<Schemas['PersonalLink']>();

  $effect(() => {
    if (me.shared || offer.putOffBy === me.id) return void (needed = false);
    linkStatus().then(
      (status) => (needed = !status.made_at),
      () => {}, // The offer waits for another visit.
    );
  });

  async function make() {
    made = (await makeLink()) ?? made;
    if (made) needed = false;
  }

  function putOff() {
    offer.putOffBy = me.id;
    toast('You can get a link in your profile.');
  }
</script>

{#if needed}
  <section class="panel stack" aria-label="Keep your games">
    <p>{reason} A personal link brings them back on any device.</p>
    <div class="row wrap">
      <button class="button primary" onclick={make}>Get my link</button>
      <button class="button" onclick={putOff}>Not now</button>
    </div>
  </section>
{/if}
{#if made}<LinkSheet {made} onclose={() => (made = undefined)} />{/if}
