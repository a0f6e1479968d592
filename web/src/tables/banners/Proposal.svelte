<!-- The host's request for everyone's consent. -->
<script lang="ts">
  import { me } from '../../people/me.svelte';
  import type { Table } from '../../app/types';
  import type { Connection } from '../connection/connection.svelte';
  import Banner from './Banner.svelte';

  let { live, proposal }: { live: Connection; proposal: NonNullable<Table['proposal']> } = $props();
  const seats = $derived(live.table.seats);
  const asker = $derived(seats.find((seat) => seat.player === proposal.by)?.name ?? 'The host');
  const [waiting, asked] = $derived.by(() => {
    if (proposal.kind === 'end')
      return [
        'Waiting for everyone to agree to end the game now.',
        `${asker} asks to end the game now.`,
      ];
    const name = seats[proposal.seat!]?.name;
    return [
      `Waiting for everyone to agree to give ${name} hints.`,
      `${asker} asks to give ${name} hints.`,
    ];
  });
  const answer = (agree: boolean) => live.ask('/proposal', { agree }, 'PUT');
</script>

{#if proposal.by === me.id || proposal.agreed.includes(me.id)}
  <Banner text={waiting}>
    <button class="button" onclick={() => answer(false)}>Never mind</button>
  </Banner>
{:else if live.table.you !== null}
  <Banner text="{asked} If everyone agrees, it is not rated.">
    <button class="button" onclick={() => answer(false)}>No</button>
    <button class="button primary" onclick={() => answer(true)}>Agree</button>
  </Banner>
{/if}
