<!-- The table's notices. Whoever shows them lays them over the page, so that nothing moves. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { onChange, untappableAfter } from '../../app/changes.svelte';
  import { sockets } from '../../app/live/blocked';
  import { untagged } from '../../app/namesakes';
  import { me, saveName } from '../../people/me.svelte';
  import { toast } from '../../app/toasts.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import { knownGuests } from '../lobby/knownGuests.svelte';
  import { countsAsAway } from '../seats';
  import { giveSeat } from '../questions';
  import Abandoned from './Abandoned.svelte';
  import Banner from './Banner.svelte';
  import Countdown from './Countdown.svelte';
  import OverDialog from './OverDialog.svelte';
  import Overdue from './Overdue.svelte';
  import Proposal from './Proposal.svelte';

  let { live, question }: { live: Connection; question?: Snippet } = $props();
  const table = $derived(live.table);
  const asking = $derived(table.reclaims.some((each) => each.player === me.id));
  const reclaim = $derived(live.actsAsHost ? table.reclaims[0] : undefined);
  const mayHurry = $derived(!live.bigScreen && (table.you !== null || live.actsAsHost));
  const overdue = $derived(table.overdue.filter((seat) => !live.own.includes(seat)));
  const counting = $derived(Boolean(table.starts_at) || table.countdowns.length > 0);
  const guests = knownGuests(() => live, { inRound: true });
  let notHere = $state.raw<string[]>([]);
  const guest = $derived(guests.all.find(({ id }) => !notHere.includes(id)));
  const asked = () => JSON.stringify([table.proposal, reclaim, overdue, table.abandoned, guest]);

  onChange(
    () => asking,
    (stillAsking) => {
      if (stillAsking || live.bigScreen) return;
      if (table.you === null) return toast('The host did not give you that seat.');
      if (table.club) return; // The seat may show a name that is for the club's members only.
      me.typedName = untagged(table.seats[table.you]!);
      void saveName();
    },
  );

  onChange(
    () => Boolean(table.proposal?.agreed.includes(me.id)),
    () => {
      if (!table.proposal && table.status === 'playing' && table.rated && !live.bigScreen) {
        toast('Not agreed. It is still rated.');
      }
    },
  );
</script>

<div class="banners" role="status" aria-atomic="false" {@attach untappableAfter(asked)}>
  {#if live.lost}
    <Banner text="Connection lost. Reconnecting…" tone="lost" />
  {:else}
    <Countdown {live} />
    {@render question?.()}
    {#if live.trouble}
      <Banner text="{live.trouble} Trying your move again…" tone="lost" />
    {:else if table.abandoned.length && table.you !== null}
      <Abandoned {live} seats={table.abandoned} />
    {:else if countsAsAway(table) && !table.paused}
      <Banner text="The table went on without you.">
        <button class="button primary" onclick={() => live.ask('/back')}>I’m back</button>
      </Banner>
    {:else if table.proposal && !live.bigScreen}
      <Proposal {live} proposal={table.proposal} />
    {:else if reclaim}
      {const { player, seat } = $derived(reclaim)}
      <Banner text="Someone says that they are {table.seats[seat]?.name}.">
        <button class="button" onclick={() => live.ask(`/reclaims/${player}`, { approve: false })}>
          No
        </button>
        <button class="button primary" onclick={() => giveSeat(live, player, seat)}>
          Give the seat back
        </button>
      </Banner>
    {:else if asking}
      <Banner text="Waiting for the host to give your seat back…" />
    {:else if guest}
      {const { id, name } = $derived(guest)}
      <Banner text="Is {name} sharing your screen?">
        <button class="button" onclick={() => (notHere = [...notHere, id])}>No</button>
        <button class="button primary" onclick={() => live.ask(`/guests/${id}`, undefined, 'PUT')}>
          Yes
        </button>
      </Banner>
    {:else if mayHurry && overdue.length && !counting}
      <Overdue {live} seats={overdue} />
    {:else if live.polling && sockets.blocked && !sockets.noted && table.you !== null}
      <Banner
        text="This network blocks live connections. You can play, but close races won’t allow for your lag."
      >
        <button class="button" onclick={() => (sockets.noted = true)}>OK</button>
      </Banner>
    {/if}
  {/if}
</div>
{#if counting || question}
  <OverDialog><Countdown {live} />{@render question?.()}</OverDialog>
{/if}

<style>
  .banners {
    max-height: 45dvh;
    overflow-y: auto;
  }
</style>
