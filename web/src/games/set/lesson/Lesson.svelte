<script lang="ts">
  import { play } from '../../../app/browser/sounds';
  import LessonFrame from '../../../lessons/LessonFrame.svelte';
  import { resumedStep, type Reply } from '../../../lessons/lessons';
  import type { GameEntry } from '../../../tables/game';
  import { playNow } from '../../../tables/starting';
  import Board from '../board/Board.svelte';
  import Card from '../cards/Card.svelte';
  import { spokenName } from '../cards/cards';
  import { flawOf, inWords, type Comparison } from './features';
  import { PAIRS, SEARCH, SPOILT, STEPS } from './script';
  import Trio from './Trio.svelte';

  const RULE = 'It must be all the same or all different.';

  let { game }: { game: GameEntry } = $props();
  const firstStep = resumedStep(STEPS);
  let step = $state(firstStep);
  let reply = $state.raw<Reply>();
  let solved = $state(false);
  /** The cards or the features that the player has chosen in this step. */
  let chosen = $state.raw<string[]>(firstStep === STEPS.length - 1 ? SEARCH.set : []);
  let wrong = $state.raw<string[]>([]);
  let helpGiven = $state(0);
  const question = $derived(PAIRS[step]);

  function correct(text: string) {
    reply = { text, tone: 'bad' };
    play('mistake');
  }

  function nudge(text: string) {
    if (!solved) reply = { text };
  }

  function praise(text: string) {
    reply = { text, tone: 'good' };
    solved = true;
    play('take');
  }

  function next() {
    [reply, solved, chosen] = [undefined, false, []];
    step += 1;
    play('deal');
  }

  function complete(card: string) {
    chosen = [card];
    const flaw = flawOf([...question!.pair, card]);
    if (flaw) correct(`Nearly: ${inWords(flaw)}. ${RULE} Try another card.`);
    else praise(question!.praise);
  }

  function blame(comparison: Comparison) {
    if (solved) return;
    chosen = [...chosen, comparison.feature];
    if (comparison.fits) {
      correct(`That one is fine: ${inWords(comparison)} (${comparison.verdict}).`);
    } else {
      praise(`Right: ${inWords(comparison)}. One such feature is enough to spoil a set.`);
    }
  }

  function pick(card: string) {
    chosen = chosen.includes(card) ? chosen.filter((each) => each !== card) : [...chosen, card];
    wrong = [];
    if (chosen.length < 3) return play('tap');
    const flaw = flawOf(chosen);
    if (flaw) {
      [wrong, chosen] = [chosen, []];
      return correct(`Not quite: ${inWords(flaw)}. ${RULE}`);
    }
    step += 1;
    reply = { text: 'The easy start uses only solid cards, like these.' };
    play('finish');
  }

  function help() {
    const hints = [
      'This card is in a set. Look for two more of its colour.',
      'These two are in a set. Which number and which shape are missing?',
      `The third card: ${spokenName(SEARCH.set[2]!)}.`,
    ];
    helpGiven = Math.min(helpGiven + 1, hints.length);
    [chosen, wrong] = [SEARCH.set.slice(0, Math.min(helpGiven, 2)), []];
    reply = { text: hints[helpGiven - 1]! };
    play('tap');
  }
</script>

<LessonFrame
  {game}
  steps={STEPS}
  {step}
  {reply}
  onward={{ label: 'Play the easy start', start: () => playNow(game, { mode: 'easy' }) }}
>
  {#if STEPS[step] === SEARCH}
    <Board board={SEARCH.board} selected={chosen} {wrong} onpick={pick} />
  {:else}
    <div class="lay">
      {#if question}
        <Trio
          cards={[...question.pair, ...chosen]}
          ontouch={() => nudge('Choose one of the three cards below.')}
        />
        <div class={['choices', { solved }]} role="group" aria-label="Cards to choose from">
          {#each question.choices as card (card)}
            <button
              class={{ tried: chosen.includes(card) }}
              data-card={card}
              disabled={solved}
              onclick={() => complete(card)}
            >
              <Card {card} />
            </button>
          {/each}
        </div>
      {:else if STEPS[step] === SPOILT}
        <Trio
          cards={SPOILT.cards}
          revealed={solved ? undefined : chosen}
          onpick={blame}
          ontouch={() => nudge('Compare the cards, then tap one of the four features below.')}
        />
      {:else}
        <Trio cards={chosen} />
      {/if}
    </div>
  {/if}
  {#snippet controls()}
    {#if solved}
      <button class="button primary" onclick={next} {@attach (button) => button.focus()}>
        Next
      </button>
    {:else if STEPS[step] === SEARCH}
      <button class="button" onclick={help}>{helpGiven ? 'More help' : 'Help me'}</button>
    {/if}
  {/snippet}
</LessonFrame>

<style>
  .lay {
    display: grid;
    gap: 3.5cqh;
    align-content: center;
    width: min(100%, 125cqh);
    height: 100%;
    margin: auto;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 2.5cqmin;
    padding: 2.5cqmin;
    border-radius: var(--radius);
    background: var(--surface);
    transition: opacity 0.2s;
  }
  .choices button {
    border-radius: 7% / 10%;
    box-shadow: 0 0 0 2px var(--gold);
  }
  .solved,
  .tried {
    opacity: 0.35;
  }
</style>
