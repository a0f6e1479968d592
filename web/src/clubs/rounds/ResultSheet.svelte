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
  let results = $state(untrack(() => game.entries.filter(({ player }) => player).map(asTyped)));

  const save = once(async () => {
    const path = `/rounds/${round.id}/games/${game.number}`;
    if (await orders.send('PUT', path, { entries: results.map(asSent) })) onclose();
  });
</script>

<Sheet title={hasResult(game) ? 'Correct the result' : 'Enter the scores'} {onclose}>
  <form class="stack" onsubmit={(event) => (event.preventDefault(), save())}>
    <ResultFields bind:results timed={round.table_size === 1} mayBeAbsent />
    <p class="soft small">This changes the standings, and nobody’s rating.</p>
    <button class="button primary large">Save the result</button>
  </form>
</Sheet>
