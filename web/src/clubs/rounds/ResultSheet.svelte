<!-- A leader enters or corrects one game's result, or changes a bye. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { listed } from '../../app/format';
  import { CLUB_TABLE_SIZES } from '../../app/limits';
  import { once } from '../../app/once';
  import type { Schemas } from '../../app/types';
  import Sheet from '../../ui/Sheet.svelte';
  import { rosterOf, type Club } from '../membership';
  import { gameOf, hasResult, isBye } from './games';
  import type { Orders } from './orders.svelte';
  import ResultFields from './ResultFields.svelte';
  import { asSent, asTyped, blankResult } from './typedResult';

  interface Props {
    club: Club;
    round: Schemas['RoundInfo'];
    game: Schemas['GameInfo'];
    orders: Orders;
    /** Called with the round whose players this result has changed. */
    redraw: (from: number) => void;
    onclose: () => void;
  }
  let { club, round, game, orders, redraw, onclose }: Props = $props();
  /** The game as the fields were filled from it. Saving is refused once it has another result. */
  let seen = $state.raw(untrack(() => game));
  let results = $state(untrack(() => asTyped(game.entries)));
  let replaced = $state(false);
  let naming = $state(false);

  const puzzle = $derived(round.table_size === 1);
  const purpose = $derived.by(() => {
    if (isBye(seen, round)) return 'Change the bye';
    return hasResult(seen) ? 'Correct the result' : 'Enter the scores';
  });
  const others = $derived(
    rosterOf(club).filter(({ id }) => !results.some(({ player }) => player === id)),
  );
  const fromElsewhere = $derived(
    results.filter(({ player }) => {
      const drawnIn = player && gameOf(player, round);
      return drawnIn && drawnIn.number !== game.number;
    }),
  );

  /** Past the last line it adds someone, and with no id it takes the line out. */
  function name(index: number, id: string) {
    const member = others.find((each) => each.id === id);
    const line = results[index] ?? blankResult('', '');
    if (member) results[index] = { ...line, player: id, name: member.name, absent: false };
    else results.splice(index, 1);
  }

  const save = once(async () => {
    const path = `/rounds/${round.id}/games/${game.number}?version=${seen.version}`;
    const [body, offer] = [{ entries: results.map(asSent) }, redraw];
    const saved = await orders.answer<Schemas['ResultEntered']>('PUT', path, body);
    if (saved) {
      onclose();
      if (saved.redraw_from) offer(saved.redraw_from);
    } else if (game.version !== seen.version) {
      [seen, results, replaced] = [game, asTyped(game.entries), true];
    }
  });
</script>

{#snippet who(index: number)}
  {const line = $derived(results[index])}
  <select
    class="grow"
    aria-label={line ? `Who played as ${line.name}` : 'Add someone'}
    bind:value={() => line?.player ?? '', (id) => name(index, id)}
  >
    <option value={line?.player ?? ''}>{line?.name ?? 'Add someone…'}</option>
    {#if line && results.length > 2}<option value="">Nobody</option>{/if}
    {#each others as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
{/snippet}

<Sheet title={replaced ? 'Another leader saved this' : purpose} {onclose}>
  <form class="stack" onsubmit={(event) => (event.preventDefault(), save())}>
    {#key seen}
      <ResultFields
        bind:results
        timed={puzzle}
        scored={puzzle || results.length > 1}
        mayBeAbsent
        who={naming ? who : undefined}
      />
    {/key}
    {#if !naming}
      <button type="button" class="button" onclick={() => (naming = true)}>
        Change who played
      </button>
    {:else if !puzzle && others.length && results.length < CLUB_TABLE_SIZES.at(-1)!}
      {#key results.length}<div class="row">{@render who(results.length)}</div>{/key}
    {/if}
    {#if fromElsewhere.length}
      <p>
        <bdi>{listed(fromElsewhere.map(({ name }) => name))}</bdi> will leave the table that they were
        drawn at, which then needs its result again. Anyone they replace here goes there.
      </p>
    {/if}
    <p class="soft small">This changes the standings, and nobody’s rating.</p>
    <button class="button primary large">Save the result</button>
  </form>
</Sheet>

<style>
  select {
    flex-basis: 6rem;
    min-width: 0;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
