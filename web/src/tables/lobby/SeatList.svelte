<!-- Everyone at the table, with what you can do about each seat. -->
<script lang="ts">
  import { askFirst } from '../../app/askFirst.svelte';
  import { phrase } from '../../app/languages/words';
  import { go } from '../../app/router.svelte';
  import { me } from '../../people/me.svelte';
  import PlayerName from '../../people/PlayerName.svelte';
  import type { SeatInfo } from '../../app/types';
  import Face from '../faces/Face.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { BOT_LEVELS, botKind } from '../seats';
  import type { Connection } from '../connection/connection.svelte';
  import { seatBots, toggleHints } from '../questions';

  let { live }: { live: Connection } = $props();
  const table = $derived(live.table);
  const waiting = $derived(table.status === 'waiting');
  const open = $derived(table.status !== 'finished');
  const watching = $derived(table.you === null);
  const maySit = $derived(watching && !live.actsAsHost && !live.bigScreen);
  const people = $derived(table.seats.filter((seat) => seat.player).length);
  let level = $state(2);
  let reclaiming = $state(false);

  async function lostSeat() {
    const answer = await askFirst({
      title: 'Have you played here before?',
      cost: `Sign in, and your seat and all your games come back. Asking the host moves only this seat, to “${me.name}”.`,
      confirm: 'Sign in',
      others: [{ label: 'I cannot sign in: ask the host', value: 'ask' }],
    });
    if (answer === true) go(`/move?next=/t/${table.code}`);
    reclaiming = answer === 'ask';
  }

  function about(seat: SeatInfo): string {
    if (!seat.player) return botKind(seat.bot!);
    if (seat.left) return seat.bot ? 'left, a bot plays' : 'left the game';
    const away = seat.bot ? 'away, a bot plays' : open && !seat.present && phrase('away');
    const notes = [
      seat.guest
        ? seat.player === me.id
          ? 'on this screen'
          : 'shares a screen'
        : seat.player === me.id && phrase('you'),
      seat.player === table.acting_host && !seat.guest && phrase('host'),
      seat.hints && 'has hints',
      away,
    ];
    return notes.filter(Boolean).join(' · ');
  }
</script>

<ul class="stack">
  {#each table.seats as seat, index (index)}
    {const path = $derived(`/seats/${index}`)}
    <li class="row wrap">
      <Face {seat} {index} />
      <span class="who">
        {#if table.public && !seat.guest && !live.bigScreen}
          <strong><PlayerName player={seat.player} name={seat.name} apart /></strong>
        {:else}
          <bdi><strong>{seat.name}</strong></bdi>
        {/if}
        <span class="soft small">{about(seat)}</span>
      </span>
      {#if open && live.actsAsHost && seat.player && !seat.left && (people > 1 || watching)}
        <button
          class="button small hints"
          aria-label="Hints for {seat.name}"
          aria-pressed={seat.hints}
          onclick={() => toggleHints(live, index)}
        >
          Hints
        </button>
      {/if}
      {#if !open || (seat.left && !seat.bot)}
        <!-- Nothing can be done about this seat. -->
      {:else if reclaiming && watching && seat.player && !seat.left}
        <button
          class="button small"
          disabled={table.reclaims.some((each) => each.player === me.id)}
          onclick={() => live.ask(`${path}/reclaim`)}
        >
          That’s me
        </button>
      {:else if maySit && !table.locked && (!seat.player || seat.left)}
        <button class="button small" onclick={() => live.sit(index)}> Take over </button>
      {:else if waiting && (live.own.includes(index) || (!seat.player && live.actsAsHost))}
        {const you = $derived(seat.player && !seat.guest)}
        <button
          class="button small plain"
          aria-label={you ? 'Stand up' : `Remove ${seat.name}`}
          onclick={() => live.ask(path, undefined, 'DELETE')}
        >
          {you ? 'Stand up' : 'Remove'}
        </button>
      {:else if !waiting && (!watching || live.actsAsHost) && !seat.present && !seat.bot && seat.player !== me.id}
        <button class="button small" onclick={() => seatBots(live, [index])}>
          Let a bot play
        </button>
      {/if}
    </li>
  {/each}
</ul>
{#if waiting && live.actsAsHost && table.seats.length < table.max_seats}
  <div class="row wrap">
    <select aria-label="Level of the bot" bind:value={level}>
      {#each BOT_LEVELS as [each, name] (each)}<option value={each}>{each}: {name}</option>{/each}
    </select>
    <button class="button" onclick={() => live.ask('/seats', { bot: level })}>
      <Icon name="plus" /> Add a bot
    </button>
  </div>
{/if}
{#if open && maySit}
  {#if reclaiming}
    <p class="soft small">Pick your seat. The host, or whoever is there, will be asked to agree.</p>
  {:else}
    <button class="button small plain" onclick={lostSeat}> I had a seat here, and lost it </button>
  {/if}
{/if}

<style>
  ul {
    gap: 0.3rem;
  }
  li {
    gap: 0.2rem 0.4rem;
    justify-content: end;
    min-height: 44px;
  }
  li button {
    padding: 0 0.6em;
  }
  .who {
    flex: 1 1 5rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .hints {
    order: 1;
  }
  select {
    flex: 1 1 7rem;
  }
  button {
    max-width: 100%;
  }
</style>
