<script lang="ts">
  import { untrack } from 'svelte';
  import { askFirst } from '../../../app/askFirst.svelte';
  import { onChange } from '../../../app/changes.svelte';
  import { play } from '../../../app/browser/sounds';
  import { sentences } from '../../../app/format';
  import { phrase, plural } from '../../../app/languages/words';
  import { toast } from '../../../app/toasts.svelte';
  import type { Move } from '../../../app/types';
  import Frame from '../../../tables/frame/Frame.svelte';
  import HintButton from '../../../tables/frame/HintButton.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Cards from '../cards/Cards.svelte';
  import { points, written } from '../cards/cards';
  import { typeWord, type Typed } from '../cards/fitting';
  import { cardsOf, otherSpelling, tilesFor, type Tile } from '../cards/spelling';
  import Dictionary from '../dictionary/Dictionary.svelte';
  import { tellIfListIsMissing } from '../dictionary/missingList.svelte';
  import { lookUp } from '../dictionary/lookup';
  import { mover } from '../doubleTaps.svelte';
  import WordField from '../hand/WordField.svelte';
  import WordScore from '../hand/WordScore.svelte';
  import { FEWEST_CARDS_IN_A_WORD } from '../rules/limits';
  import type { LiveSolitaire } from '../types';
  import Columns from './Columns.svelte';
  import SolitaireEnd from './SolitaireEnd.svelte';

  let { live }: { live: LiveSolitaire } = $props();
  const { view, result, you, paused, options } = $derived(live.table);
  const tops = $derived(
    view.columns.flatMap((c, id) => (c.length ? [{ id, card: c.at(-1)! }] : [])),
  );
  const left = $derived(view.columns.flat().length);
  let word = $state.raw<Tile[]>([]);
  let dictionaryOpen = $state(false);
  const onShow = $derived([view.hint ?? [], ...view.words]);
  tellIfListIsMissing(() => view.list_missing && !live.table.result);
  const make = mover(untrack(() => live));
  const picked = $derived(word.map((tile) => tile.id));
  const longEnough = $derived(word.length >= FEWEST_CARDS_IN_A_WORD);
  const cards = $derived(cardsOf(word));
  const other = $derived(
    otherSpelling(
      word,
      tops.filter((top) => !picked.includes(top.id)),
    ),
  );

  onChange(
    () => JSON.stringify(view.columns),
    () => (word = []),
  );

  async function send(move: Move) {
    if (await make(move)) play(move.type !== 'spell' ? 'deal' : result ? 'finish' : 'take');
  }

  async function undo() {
    const shown = live.table.seq;
    const free = !view.undo_is_hint || view.hints > 0;
    const agreed =
      free ||
      (await askFirst({
        title: 'Undo, as a hint?',
        cost: 'That move turned up new cards, so undoing it counts as a hint. This game can then set no record.',
        confirm: 'Undo it',
        holds: () => live.table.seq === shown,
      }));
    if (agreed && live.table.seq === shown) await send({ type: 'undo' });
  }

  async function finish() {
    const shown = live.table.seq;
    const unranked = !view.words.length && 'With no word laid, it counts as given up.';
    const ending = options.daily
      ? sentences('It ends this attempt at the daily puzzle.', unranked)
      : 'The game is then lost.';
    const agreed = await askFirst({
      title: 'Finish now?',
      cost: sentences(
        plural(
          left,
          'The # card still on the table will count against you.',
          'The # cards still on the table will count against you.',
        ),
        ending,
      ),
      confirm: 'Finish the game',
      holds: () => live.table.seq === shown,
    });
    if (agreed && !result) await send({ type: 'finish' });
  }

  function onpick(column: number) {
    const top = tops.find((tile) => tile.id === column);
    if (you === null || result) return;
    if (top) word = picked.includes(column) ? word.filter((t) => t.id !== column) : [...word, top];
    else if (options.daily) toast('In the daily puzzle, cards stay in their columns.');
    else if (word.length === 1) void send({ type: 'shift', source: picked[0]!, target: column });
    else toast('Pick one card, then an empty column, to move it there.');
  }

  function spell(text: string): Typed {
    const { typed, words } = typeWord(text, 0, [cards], cardsOf(tops));
    word = tilesFor(words[0]!, [...word, ...tops.filter((top) => !picked.includes(top.id))]);
    return typed;
  }

  const lay = () => longEnough && send({ type: 'spell', columns: picked });
</script>

<Frame {live} title={options.daily ? 'Daily Quiddler' : 'Quiddler solitaire'} logTitle="Your words">
  {#snippet gauges()}
    <span class="gauge">{points(view.words.flat())} <small class="soft">points</small></span>
    <span class="gauge">
      <Icon name="deck" />
      {left}
      <small class="soft">{phrase('left', 'after the number of cards still on the table')}</small>
    </span>
  {/snippet}
  <div class="room">
    <div class={['bench', { daily: options.daily }]} hidden={paused}>
      <Columns
        columns={view.columns}
        {picked}
        open={word.length === 1 && !options.daily}
        {onpick}
      />
      <div class="word">
        {#if word.length}
          <Cards {cards} />
          <div class="row">
            {#await longEnough ? lookUp(live, cards.join('')) : undefined}
              <WordScore {cards} />
            {:then entry}
              <WordScore {cards} verdict={entry?.verdict} reason={entry?.reason} />
            {:catch}
              <WordScore {cards} />
            {/await}
            {#if other}
              <button class="button" onclick={() => (word = other)}>
                <Icon name="swap" />
                {cardsOf(other).join(' ')}
              </button>
            {/if}
          </div>
        {/if}
      </div>
      {#if you !== null && !result}
        <div class="row wrap tools">
          <WordField letters={cards.join('')} {spell} ondone={lay} />
          <button
            class="button icon"
            aria-label="Dictionary"
            onclick={() => (dictionaryOpen = true)}
          >
            <Icon name="book" />
          </button>
          <HintButton {live} />
          <button class="button finish" onclick={finish}>Finish</button>
        </div>
      {/if}
    </div>
  </div>
  {#if result}
    <SolitaireEnd {live} />
  {/if}
  {#snippet status()}
    <p class="soft advice">
      {#if result}
        The game is over.
      {:else if view.hint}
        {view.hint.length
          ? `Hint: try ${written(view.hint)}.`
          : 'Hint: the top cards spell no word.'}
      {:else if options.daily}
        Spell with the top cards. Cards left count against you, and undo is free.
      {:else if view.undo_is_hint}
        An undo now counts as a hint, because you have seen new cards.
      {:else}
        Spell a word with the top cards. Clear every column to win.
      {/if}
    </p>
  {/snippet}
  {#snippet controls()}
    <button class="button move" disabled={!view.can_undo} onclick={undo}>
      <Icon name="undo" /> Undo
    </button>
    <button class="button primary grow move lay" disabled={!longEnough} onclick={lay}>
      Lay it
    </button>
  {/snippet}
  {#snippet log()}
    <ol class="stack words">
      {#each view.words as laid, index (index)}
        <li class="row"><span class="grow"><Cards cards={laid} /></span>{points(laid)}</li>
      {:else}
        <li class="soft small centred">Your words appear here.</li>
      {/each}
    </ol>
  {/snippet}
</Frame>
{#if dictionaryOpen}<Dictionary {live} {onShow} onclose={() => (dictionaryOpen = false)} />{/if}

<style>
  .gauge {
    font-size: min(1em, 5vw);
  }
  .gauge small {
    font-size: max(14px, 0.83em);
  }
  .room {
    position: absolute;
    inset: 0;
    overflow: hidden auto;
    container-type: size;
  }
  .bench:not([hidden]) {
    --across: 8;
    /* A column's height, in widths of a card. */
    --tall: 2.5;
    --card-width: max(26px, min(11.2cqw, (100cqh - 7rem) / (var(--tall) + 1.1)));
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 0.3rem;
    height: 100%;
  }
  .bench.daily {
    --tall: 2.8;
  }
  /* Upright, two rows of columns make the cards nearly twice as large. */
  @container (aspect-ratio < 0.9) {
    .bench:not([hidden]) {
      --across: 4;
      --card-width: max(26px, min(21cqw, (100cqh - min(6rem, 100px)) / (2 * var(--tall) + 1.1)));
    }
  }
  .word :global(.cards span) {
    width: calc(var(--card-width) * 0.75);
  }
  .word {
    display: grid;
    gap: 0.2rem;
    place-content: center;
    justify-items: center;
  }
  .tools {
    width: min(100%, 26rem);
    margin: 0 auto;
    gap: 5px;
  }
  .tools .finish {
    padding-inline: 0.6em;
  }
  .tools .button,
  .move {
    font-size: min(1rem, 5.5vw, 22px);
  }
  .advice {
    font-size: clamp(14px, min(0.9em, 4.4vw), 22px);
  }
  .lay {
    min-width: 6em;
  }
  .words {
    --card-width: 1.7rem;
    gap: 0.4rem;
  }
</style>
