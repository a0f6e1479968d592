<!-- A leader enters or corrects one game's result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { once } from '../../app/once';
  import type { Schemas } from '../../app/types';
  import Sheet from '../../ui/Sheet.svelte';
  import { hasResult } from './games';
  import type { Orders } from './orders.svelte';
  import ResultFields from './ResultFields.svelte';
  import { asSent, asTyped } from './typedResult';

  interface Props {
    round: Schemas['RoundInfo'];
    game: Schemas['GameInfo'];
    orders: Orders;
    onclose: () => void;
  }
  let { round, game, orders, onclose }: Props = $props();
  const typedFrom = ({ entries }: Props['game']) =>
    entries.filter(({ player }) => player).map(asTyped);
  /** The game as the fields were filled from it. Saving is refused once it has another result. */
  let seen = $state.raw(untrack(() => game));
  let results = $state(untrack(() => typedFrom(game)));
  const purpose = $derived(hasResult(seen) ? 'Correct the result' : 'Enter the scores');
  let replaced = $state(false);

  const save = once(async () => {
    const path = `/rounds/${round.id}/games/${game.number}?version=${seen.version}`;
    if (await orders.send('PUT', path, { entries: results.map(asSent) })) onclose();
    else if (game.version !== seen.version)
      [seen, results, replaced] = [game, typedFrom(game), true];
  });
</script>

<Sheet title={replaced ? 'Another leader saved this' : purpose} {onclose}>
  <form class="stack" onsubmit={(event) => (event.preventDefault(), save())}>
    {#key seen}<ResultFields bind:results timed={round.table_size === 1} mayBeAbsent />{/key}
    <p class="soft small">This changes the standings, and nobody’s rating.</p>
    <button class="button primary large">Save the result</button>
  </form>
</Sheet>
