<script lang="ts" module>
  import type { Schemas } from '../../../app/types';
  import type { Round } from '../../../records/practice/round.svelte';

  export type BoardRound = Round<Schemas['SlowBoard'], Schemas['SetsOnBoard']>;
</script>

<script lang="ts">
  import { gameKey } from '../../../app/browser/keyboard';
  import { listed, sentences } from '../../../app/format';
  import { plural } from '../../../app/languages/words';
  import ExerciseFrame from '../../../records/practice/ExerciseFrame.svelte';
  import { FEATURE_NAMES } from '../cards/flaws';
  import Board from '../board/Board.svelte';
  import { Selection } from '../board/selection.svelte';
  import { SET } from '../rules/modes';
  import { clears } from '../settings/keys';

  let { round, end }: { round: BoardRound; end: () => void } = $props();
  const selection = new Selection(SET.size, (cards) => round.give({ type: 'claim', cards }));
  const sets = $derived(round.solution?.sets ?? []);
  const claimed = $derived(round.answer?.type === 'claim' ? round.answer.cards : []);
  const lit = $derived(sets.find(({ cards }) => claimed.every((card) => cards.includes(card))));
  const another = $derived(sets.find((each) => each !== lit));

  const task = $derived.by(() => {
    if (!lit)
      return plural(round.quickSeconds, 'Aim for # second or less.', 'Aim for # seconds or less.');
    const outlined = another ? 'Another set is outlined.' : 'It was the only set.';
    const features = listed(lit.differs_in.map((feature) => FEATURE_NAMES[feature]!));
    return sentences(`Its cards differ in ${features}.`, outlined);
  });
</script>

<svelte:window onkeydown={(event) => clears(gameKey(event)) && selection.clear()} />

<ExerciseFrame
  {round}
  {end}
  title={!lit ? 'Find a set' : round.answer ? 'A set!' : 'Here is a set'}
  {task}
  wide
>
  <Board
    board={round.question.board}
    selected={lit?.cards ?? selection.lit}
    hinted={another?.cards}
    onpick={(card) => !round.settled && !round.unsent && selection.toggle(card)}
  />
</ExerciseFrame>
