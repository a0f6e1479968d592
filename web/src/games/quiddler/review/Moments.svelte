<!-- The costliest mistakes, on which the review opens. -->
<script lang="ts">
  import type { Schemas } from '../../../app/types';
  import { lossInFigures, skillOf, verdictOn, type Turn } from './judgement';

  type Moment = Schemas['Moment'];
  interface Props {
    moments: Moment[];
    turns: Turn[];
    /** A place in `turns`. */
    at?: number;
    /** Set if the moments are several players'. */
    nameOf?: (seat: number) => string;
    everyWord: boolean;
    onpick: (moment: Moment) => void;
  }
  let { moments, turns, at, nameOf, everyWord, onpick }: Props = $props();
  const TITLES = [
    'No clear mistake',
    'The moment that mattered',
    'Two moments that mattered',
    'Three moments that mattered',
  ];
</script>

<section class="stack" aria-label="Moments that mattered">
  <h2>{TITLES[moments.length]}</h2>
  {#if moments.length}
    <ol>
      {#each moments as moment (`${moment.turn} ${moment.choice}`)}
        {const turn = $derived(turns[moment.turn]!)}
        <li>
          <button aria-current={moment.turn === at} onclick={() => onpick(moment)}>
            <strong class="figures bad">{lossInFigures(moment.loss)}</strong>
            <span class="small">{skillOf(verdictOn(turn, moment.choice, everyWord))}</span>
            <span class="soft small">Round {turn.round}</span>
            {#if nameOf}<bdi class="soft small clipped">{nameOf(turn.seat)}</bdi>{/if}
          </button>
        </li>
      {/each}
    </ol>
  {:else}
    <p class="soft">
      {everyWord
        ? 'No draw or play clearly gave up much, even with every word in the dictionary.'
        : 'No draw or play clearly gave up much, judged by familiar words.'}
    </p>
  {/if}
</section>

<style>
  section {
    gap: 0.4rem;
  }
  h2 {
    font-size: 1.1rem;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(5rem, 100%), 1fr));
    gap: 0.4rem;
  }
  button {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    width: 100%;
    height: 100%;
    padding: 0.35rem 0.2rem;
    border: 2px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    line-height: 1.2;
    text-align: center;
  }
  [aria-current='true'] {
    border-color: var(--accent);
    background: var(--raised);
  }
  strong {
    font: 600 1.3rem/1.2 var(--display);
  }
</style>
