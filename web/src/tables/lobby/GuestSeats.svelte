<!-- Seats for the people who share this screen. -->
<script lang="ts">
  import { me } from '../../people/me.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import { ONE_SCREEN } from '../starting';

  let { live }: { live: Connection } = $props();
  let typed = $state('');

  async function add(event: SubmitEvent) {
    event.preventDefault();
    const guest = typed.trim() || `Player ${live.table.seats.length + 1}`;
    if (await live.ask('/seats', { guest })) typed = '';
  }
</script>

<details open={location.search === ONE_SCREEN}>
  <summary>Share this screen</summary>
  <form class="row wrap" onsubmit={add}>
    {#if !me.school}
      <input
        aria-label="Their name"
        placeholder="Their name"
        autocomplete="off"
        bind:value={typed}
      />
    {/if}
    <button class="button"><Icon name="plus" /> Add a player</button>
  </form>
</details>

<style>
  input {
    flex: 1 1 6rem;
    width: 6rem;
  }
  button {
    max-width: 100%;
  }
</style>
