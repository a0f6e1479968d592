<!-- Seats for the people who share this screen. -->
<script lang="ts">
  import { host } from '../../app/host';
  import { me } from '../../people/me.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import { ONE_SCREEN } from '../starting';
  import { knownGuests } from './knownGuests.svelte';

  let { live }: { live: Connection } = $props();
  const known = knownGuests(() => live);
  let typed = $state('');

  async function add(event: SubmitEvent) {
    event.preventDefault();
    const guest = typed.trim() || `Player ${live.table.seats.length + 1}`;
    if (await live.ask('/seats', { guest })) typed = '';
  }
</script>

{#each known.all as { id, name } (id)}
  <button class="button" onclick={() => live.ask(`/guests/${id}`, undefined, 'PUT')}>
    <Icon name="plus" /><span>Seat <bdi>{name}</bdi> on this screen</span>
  </button>
{/each}
<details open={Boolean(host.device) || location.search === ONE_SCREEN}>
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
  {#if live.table.club}
    <p class="soft small">
      A player added here does not score in the club. For a member with no device, a leader first
      chooses your screen under People.
    </p>
  {/if}
</details>

<style>
  input {
    flex: 1 1 6rem;
    width: 6rem;
  }
  p {
    margin-top: 0.5rem;
  }
  span {
    overflow-wrap: anywhere;
  }
  button {
    max-width: 100%;
  }
</style>
