<!-- A solitaire's moves or, for a daily puzzle, those of the best possible score. -->
<script lang="ts">
  import { listed, signed } from '../../../app/format';
  import { phrase, plural } from '../../../app/languages/words';
  import type { Schemas, Table } from '../../../app/types';
  import Replay from '../../../records/review/Replay.svelte';
  import Card from '../cards/Card.svelte';
  import { cardScore, points, written } from '../cards/cards';
  import Play from './Play.svelte';

  type Move = Schemas['SolitaireStep'];
  const NAMES = { shifted: 'Moved a card', undone: 'Undid a move', finished: 'The end' };

  let { table, review }: { table: Table; review: Schemas['SolitaireReview'] } = $props();
  let showBest = $state(false);

  const deal = $derived(review.steps[0]!.columns);
  const end = $derived(review.steps.at(-1)!);
  const moves = $derived(showBest && review.best ? movesTo(review.best) : review.steps);
  const steps = $derived(
    moves.map((move, index) => ({
      seat: null,
      label: `${index + 1}. ${nameOf(move)}`,
      note: move.word.length ? `${points(move.word)} points` : '',
      point: index + 1,
    })),
  );

  function nameOf({ move, word }: Move): string {
    return move === 'spelled' ? written(word) : NAMES[move];
  }

  function cardsLeft(columns: string[][]): [number, string] {
    const { length } = columns.flat();
    return [length, plural(length, 'card left', 'cards left')];
  }

  function movesTo(best: Schemas['Best']): Move[] {
    let [columns, score] = [deal, cardScore([], deal.flat())];
    const spelled = best.way.map((used, index): Move => {
      const [before, word] = [columns, best.words[index]!];
      columns = columns.map((column, each) => (used.includes(each) ? column.slice(0, -1) : column));
      score = cardScore(best.words.slice(0, index + 1), columns.flat());
      return { columns: before, move: 'spelled', used, word, dearest: [], score };
    });
    return [...spelled, { columns, move: 'finished', used: [], word: [], dearest: [], score }];
  }

  function facts(): [string | number, string][] {
    if (showBest) {
      const { score, columns } = moves.at(-1)!;
      return [
        [signed(score), 'best possible'],
        cardsLeft(columns),
        [signed(score - end.score), 'more than was scored'],
      ];
    }
    const best: [string, string][] = review.best
      ? [[signed(review.best.score), 'best possible']]
      : [];
    return [
      [signed(end.score), plural(end.score, 'point', 'points')],
      ...best,
      cardsLeft(end.columns),
    ];
  }
</script>

{#key showBest}
  <Replay
    {table}
    {steps}
    {facts}
    names={showBest ? ['Best possible'] : undefined}
    title={showBest ? 'The best possible' : review.best ? 'Daily review' : 'Solitaire review'}
    labels={{ chart: 'Scores by move', none: 'There are no moves to show.' }}
    scores={[[-points(deal.flat())], ...moves.slice(0, -1).map((move) => [move.score])]}
  >
    {#snippet stage(index)}
      {const move = $derived(moves[index]!)}
      <h2 aria-live="polite">{nameOf(move)}</h2>
      <div class="columns" role="group" aria-label="The columns">
        {#each move.columns as column, place (place)}
          <div
            class={{ used: move.used.includes(place) }}
            role="img"
            aria-label={column.length
              ? `From the top: ${listed(column.toReversed())}`
              : phrase('empty column')}
          >
            {#each column as card, depth (depth)}<span><Card {card} /></span>{/each}
          </div>
        {/each}
      </div>
      {#if move.word.length}<Play
          title={showBest ? 'Spell' : 'Spelled'}
          words={[move.word]}
          score={points(move.word)}
        />{/if}
      {#if points(move.dearest) > points(move.word)}
        <Play title="Also there" words={[move.dearest]} score={points(move.dearest)} />
      {/if}
    {/snippet}
    {#snippet summary()}
      {#if review.best}
        <button class="button" onclick={() => (showBest = !showBest)}>
          {showBest
            ? 'Back to the game as played'
            : `Step through a way to ${signed(review.best.score)}`}
        </button>
      {/if}{/snippet}
  </Replay>
{/key}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(8, 1fr);
    gap: clamp(4px, 1vw, 8px);
    align-items: start;
  }
  .columns div:empty {
    aspect-ratio: 100 / 136;
    border: 2px dashed var(--line);
    border-radius: 6px;
  }
  span {
    position: relative;
    display: block;
    border-radius: 12% / 9%;
  }
  span:not(:last-child) {
    margin-bottom: -38%;
    filter: brightness(0.8);
  }
  .used span:last-child {
    --card: var(--card-picked);
    box-shadow: 0 0 0 3px var(--gold);
  }
</style>
