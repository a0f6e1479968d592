<!-- Answers in steps, so as not to spoil the board: whether there is a set, then how many, then which. -->
<script lang="ts">
  import { host } from '../../../app/host';
  import { attempt, request } from '../../../app/api';
  import { remembered } from '../../../app/browser/remembered.svelte';
  import { toast } from '../../../app/toasts.svelte';
  import type { Schemas } from '../../../app/types';
  import Icon from '../../../ui/Icon.svelte';
  import Page from '../../../ui/page/Page.svelte';
  import Card from '../cards/Card.svelte';
  import Cards from '../cards/Cards.svelte';
  import { FULL_BOARD } from '../rules/limits';
  import CardPicker from './CardPicker.svelte';
  import CardSheet from './CardSheet.svelte';
  import MarkedPhoto from './MarkedPhoto.svelte';
  import { outlineAt, photoOf, type Outline, type Photo } from './outlines';
  import PhotoButtons from './PhotoButtons.svelte';
  import PhotoProgress from './PhotoProgress.svelte';
  import { PhotoReading } from './photoReading.svelte';
  import { added, corrected, howManySets, instruction, whetherASet, without } from './realBoard';
  import type { RealBoard } from './realBoard';

  const QUESTIONS = ['Is there a set?', 'How many?', 'Which?'];

  // The photo is not remembered, but its doubts are.
  const board = remembered<RealBoard>('checker', { cards: [], doubtful: [], unread: [] });
  let photo = $state<Photo>();
  let editing = $state.raw<{ card?: string; unread?: string; outline?: Outline }>();
  let told = $state({ about: '', sets: [] as string[][], steps: 0, shownSet: 0 });

  const places = $derived([...board.cards, ...board.unread]);
  // An answer lapses when the cards change, in this tab or another.
  const asked = $derived(told.about === board.cards.join() ? told.steps : 0);
  const sets = $derived(asked === QUESTIONS.length ? told.sets : []);
  const shown = $derived(photo && sets[told.shownSet]);
  const status = $derived.by(() => {
    if (!asked) return instruction(board, !!photo);
    return asked === 1 ? whetherASet(board, told.sets) : howManySets(board, told.sets);
  });

  const reading = new PhotoReading(({ cards, doubtful, unread, corners, aspect }, url) => {
    const named = Object.fromEntries(unread.map((each, place) => [`unread-${place}`, each]));
    lay({ cards, doubtful, unread: Object.keys(named) });
    [photo, told.steps] = [photoOf({ ...corners, ...named }, aspect, url), 0];
  });
  $effect(() => () => reading.cancel());

  function lay(next: RealBoard) {
    Object.assign(board, next);
    editing = undefined;
    if (!places.length) photo = undefined;
  }

  const takeOff = (gone: string[]) => lay(without(board, gone));

  function edit(name: string) {
    const outline = photo?.outlines[name];
    editing = board.unread.includes(name) ? { unread: name, outline } : { card: name, outline };
  }

  function toggle(card: string) {
    if (board.cards.includes(card)) takeOff([card]);
    else if (board.cards.length >= FULL_BOARD) toast(`Any ${FULL_BOARD} cards hold a set.`);
    else board.cards.push(card);
  }

  function settle(right: string) {
    const { card: wrong, unread, outline } = editing!;
    const isOnBoard = board.cards.includes(right);
    if (!wrong && isOnBoard) return toast('That card is on the board already.');
    if (photo) {
      const { [right]: displaced, ...outlines } = photo.outlines;
      if (wrong) delete outlines[wrong];
      if (wrong && isOnBoard && displaced) outlines[wrong] = displaced;
      if (outline) outlines[right] = outline;
      if (Object.keys(outlines).length) photo.outlines = outlines;
    }
    lay(wrong ? corrected(board, wrong, right) : added(board, right, unread));
  }

  async function ask() {
    if (asked) return told.steps++;
    const cards = [...board.cards];
    const found = await attempt(() =>
      request<Schemas['SetsFound']>('POST', '/tools/set/solve', { cards }),
    );
    if (found) told = { about: cards.join(), sets: found.sets, steps: 1, shownSet: 0 };
  }
</script>

{#snippet cardsOnBoard()}
  <div class="board" role="group" aria-label="Your board">
    {#each { length: Math.max(photo ? 0 : 12, places.length) }, place (place)}
      {const card = $derived(places[place])}
      {#if card && board.unread.includes(card)}
        <button class="unread" aria-label="Unread card" onclick={() => edit(card)}>?</button>
      {:else if card}
        {const doubtful = $derived(board.doubtful.includes(card))}
        <button class={{ doubtful }} onclick={() => (photo || doubtful ? edit : toggle)(card)}>
          <Card {card} />
          {#if doubtful}<b role="img" aria-label="doubtful">?</b>{/if}
        </button>
      {:else}
        <span></span>
      {/if}
    {/each}
  </div>
{/snippet}

{#snippet answer()}
  <div class="row wrap">
    <p class={['grow roomy', asked ? 'answer' : 'soft small']} role="status">{status}</p>
    {#if !asked || (told.sets.length && QUESTIONS[asked])}
      <button class="button primary" disabled={board.cards.length < 3} onclick={ask}>
        {QUESTIONS[asked]}
      </button>
    {/if}
  </div>
  {#if sets.length}
    <ul class="gallery" aria-label="The sets">
      {#each shown ? [shown] : sets as cards, place (place)}
        <li class="row wrap">
          <Cards {cards} />
          <button class="button compact" onclick={() => takeOff(cards)}>Taken</button>
          {#if shown && sets.length > 1}
            <button
              class="button compact primary grow"
              onclick={() => (told.shownSet = (told.shownSet + 1) % sets.length)}
            >
              Set {told.shownSet + 1} of {sets.length}: next <Icon name="next" />
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<Page title="SET board checker" narrow={!photo}>
  <section class={['felt stack', { wide: photo && reading.stage === 'idle' }]}>
    <div class="row">
      <h1 class="grow">Board checker</h1>
      <button
        class="button compact"
        disabled={!places.length || reading.stage !== 'idle'}
        onclick={() => takeOff(places)}
      >
        Clear
      </button>
    </div>
    {#if !host.device}
      <PhotoButtons prominent={!board.cards.length} onphoto={(file) => reading.read(file)} />
    {/if}
    {#if reading.stage !== 'idle'}
      <PhotoProgress {reading} />
    {:else if photo}
      <div class="beside">
        <div class="stack">
          <MarkedPhoto
            {photo}
            {board}
            {shown}
            oncard={edit}
            onspace={(point) => (editing = { outline: outlineAt(point, photo!) })}
          />
        </div>
        <div class="stack">
          {@render answer()}
          {@render cardsOnBoard()}
          <div class="row wrap">
            <small class="soft grow roomy">Is a card missing? Tap it in the photo.</small>
            <button class="button compact" onclick={() => (editing = {})}>Add a card</button>
          </div>
        </div>
      </div>
    {:else}
      {@render cardsOnBoard()}
      {@render answer()}
      <CardPicker picked={board.cards} onpick={toggle} />
    {/if}
  </section>
  {#if host.device}<host.device.NeedsServer />{/if}
</Page>
{#if editing}
  <CardSheet
    {...editing}
    {photo}
    onpick={settle}
    onremove={(card) => takeOff([card])}
    onclose={() => (editing = undefined)}
  />
{/if}

<style>
  section {
    --photo-height: 55vh;
    --doubt: #ff8a3c;
    width: min(100%, 30rem);
    margin: auto;
    padding: 0.7rem;
    border-radius: 20px;
  }
  .stack,
  .beside {
    gap: 0.55rem;
  }
  .beside {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
  }
  @media (min-width: 46rem) {
    .wide {
      --photo-height: 68vh;
      width: 100%;
    }
    .beside {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
      gap: 1rem;
    }
  }
  h1 {
    font-size: 1.4rem;
  }
  .board {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 5px;
  }
  .board span,
  .unread {
    aspect-ratio: 3 / 2;
    border-radius: 7% / 10%;
    background: var(--surface);
  }
  .unread {
    border: 3px dashed var(--doubt);
    color: var(--doubt);
    font: 800 1.3rem/1 var(--text);
  }
  .doubtful {
    position: relative;
    border-radius: 6px;
    box-shadow: 0 0 0 3px var(--doubt);
  }
  b {
    position: absolute;
    top: -5px;
    right: -4px;
    width: 20px;
    border-radius: 50%;
    background: var(--doubt);
    color: var(--on-gold);
    font: 800 14px/20px var(--text);
  }
  p {
    display: grid;
    align-items: center;
    min-height: 44px;
    line-height: 1.2;
  }
  .answer {
    color: var(--gold);
    font: 600 1.2rem/1.1 var(--display);
  }
  li {
    --card-width: min(4.4rem, 19vw);
    justify-content: space-between;
  }
</style>
