<!-- Everyone's words and sums for one round. A tap on a word defines it. -->
<script lang="ts">
  import { listed, signed } from '../../../app/format';
  import type { Schemas } from '../../../app/types';
  import type { Mood } from '../../../tables/faces/BotFace.svelte';
  import Face from '../../../tables/faces/Face.svelte';
  import Cards from '../cards/Cards.svelte';
  import { points, written } from '../cards/cards';
  import Definition from '../dictionary/Definition.svelte';
  import { bonusesInWords } from '../narration';
  import type { Entry, RoundScore } from '../types';

  interface Props {
    score: RoundScore;
    /** `tint` is the seat whose colour a player has, if not this one. */
    seats: { name: string; player?: string | null; bot?: number | null; tint?: number }[];
    nameOf: (seat: number) => string;
    /** The seat that is called "You", if one is. */
    you?: number | null;
    define: (word: string) => Promise<Entry>;
  }
  let { score, seats, nameOf, you, define }: Props = $props();
  let open = $state<{ seat: number; word: string }>();

  function moodAfter(line: Schemas['Line']): Mood {
    if (line.score <= 0) return 'rueful';
    return score.lines.every((other) => other.score <= line.score) ? 'pleased' : 'calm';
  }

  function sum(line: Schemas['Line']): string {
    const [won, lost] = [
      points(line.words.flat()),
      points([...line.struck.flat(), ...line.unused]),
    ];
    const steps = [
      lost && `− ${lost}`,
      line.cards !== won - lost && '→ 0',
      line.bonus && `+ ${line.bonus} bonus`,
      line.lost && `− ${line.lost} challenge`,
    ].filter(Boolean);
    return steps.length ? `${won} ${steps.join(' ')} =` : '';
  }

  function notes(line: Schemas['Line']): string[] {
    const floored =
      line.cards !== points(line.words.flat()) - points([...line.struck.flat(), ...line.unused]);
    const inVain = line.challenged_in_vain.map(written);
    return [
      line.timed_out && 'Time ran out, so the turn was played as the cards lay.',
      floored && 'At this table the cards never add up to less than zero.',
      inVain.length > 0 &&
        `Challenged ${listed(inVain)} in vain. That costs ${line.lost}, which is taken off last and can leave a round below zero.`,
    ].filter((note) => note !== false);
  }
</script>

<ul class={['stack', { many: seats.length > 2 }]}>
  {#each score.lines as line, seat (seat)}
    {const { name, player = null, bot = null, tint } = $derived(seats[seat]!)}
    <li class="stack">
      <div class="row">
        <Face seat={{ name, player, bot }} index={tint ?? seat} mood={moodAfter(line)} />
        <bdi class="clipped">{nameOf(seat)}</bdi>
        <span class="sum soft small figures">{sum(line)}</span>
        <strong class="figures">{signed(line.score)}</strong>
      </div>
      <div class="row wrap laid">
        {#each line.words as cards, index (index)}
          <button class="row wrap word" onclick={() => (open = { seat, word: cards.join('') })}>
            <span class="unseen">Define {written(cards)}:</span><Cards {cards} />
            {#if line.withstood.includes(index)}<small class="soft">challenged</small>{/if}
          </button>
        {/each}
        {#each line.struck as cards, index (index)}
          <button
            class="row wrap word lost"
            onclick={() => (open = { seat, word: cards.join('') })}
          >
            <span class="unseen">Explain {written(cards)}:</span>
            <Cards {cards} /><small class="bad">challenged: no word</small>
          </button>
        {/each}
        {#if line.unused.length}
          <span class="row wrap lost">
            <Cards cards={line.unused} /><small class="bad">left over</small>
          </span>
        {/if}
      </div>
      {#each notes(line) as note (note)}<p class="soft small">{note}</p>{/each}
      {#if open?.seat === seat}<Definition entry={define(open.word)} />{/if}
    </li>
  {/each}
</ul>
<div class="bonuses small">
  {#each bonusesInWords(score, nameOf, you) as line (line)}<p>{line}</p>{/each}
  <p class="soft">Tap a word to see what it means.</p>
</div>

<style>
  ul {
    --avatar: min(2rem, 10vw);
    --card-width: clamp(1.65rem, 4.4vmin, 2.2rem);
    gap: 0.35rem;
    text-align: left;
  }
  /* A television cannot be scrolled. */
  @media (min-width: 1400px) {
    .many {
      --card-width: 30px;
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(340px, 1fr));
    }
  }
  li {
    gap: 0.3rem;
    padding: 0.4rem 0.6rem 0.5rem;
    border-radius: 12px;
    background: var(--raised);
  }
  /* A long name gives way before the sum does. */
  bdi {
    flex: 1;
    min-width: 2.4em;
    font-weight: 600;
  }
  .sum {
    max-width: 60%;
    margin-left: auto;
    text-align: right;
  }
  strong {
    flex: none;
    font-size: 1.2rem;
  }
  .laid {
    gap: 0.3rem 0.95rem;
  }
  .word {
    min-height: 44px;
  }
  .word,
  .lost {
    max-width: 100%;
    gap: 0.25rem;
  }
  .lost :global(svg) {
    opacity: 0.55;
  }
  .bonuses {
    display: grid;
    gap: 0.3em;
    text-align: left;
    overflow-wrap: anywhere;
  }
</style>
