<!-- Draws a board and reports taps; it knows no rules. -->
<script lang="ts">
  import { onChange } from '../../../app/changes.svelte';
  import { afterPaint } from '../../../app/browser/afterPaint.svelte';
  import { gameKey, legend } from '../../../app/browser/keyboard';
  import { spokenName } from '../cards/cards';
  import { MODES, type Mode } from '../rules/modes';
  import { cardKeys } from '../settings/keys';
  import { setSettings } from '../settings/settings';
  import Flights from './Flights.svelte';
  import { layOut, type Layout, type Point } from './layout';
  import { onScreen } from './onScreen.svelte';
  import Place from './Place.svelte';
  import { StrayTaps } from './taps';

  interface Props {
    board: (string | null)[];
    /** Cards or, where they lie face down, positions. */
    selected: (string | number)[];
    hinted?: (string | number)[];
    wrong?: string[];
    /** Cards that were tried, and cannot be picked again. */
    ruledOut?: string[];
    mode?: Mode;
    /** What the first line is, if it stands apart. */
    apart?: string;
    dimmed?: boolean;
    hidden?: boolean;
    takerOf?: (card: string) => number | undefined;
    onpick: (card: string, position: number) => void;
  }
  let {
    board,
    selected,
    wrong = [],
    hinted = [],
    ruledOut = [],
    mode = MODES.classic,
    apart = mode.chain ? 'last set' : undefined,
    dimmed,
    hidden,
    takerOf,
    onpick,
  }: Props = $props();

  const room = $state({ width: 0, height: 0 });
  const across = $derived(mode.across ?? 3);
  const hasAisle = $derived(Boolean(apart));
  const wishes = $derived({ ...setSettings, across, apart: hasAisle });
  const count = $derived(board.length);
  const layout = $derived(layOut(count, room, wishes));
  const shape = $derived({ wide: layout.wide, across });
  const keys = $derived(cardKeys(shape));
  let area: HTMLElement;
  const marked = (marks: (string | number)[]) =>
    board.map((card, position) => marks.includes(position) || marks.includes(card ?? ''));
  const isSelected = $derived(marked(selected));
  const isHinted = $derived(marked(hinted));
  const isWrong = $derived(marked(wrong));
  const isOut = $derived(marked(ruledOut));
  const taps = new StrayTaps();
  let newcomers: string[] = $state.raw([]);

  let previous: { cards: (string | null)[]; layout: Layout } | undefined;

  onChange(
    () => ({ cards: board, layout }),
    (now, before) => {
      previous = before;
      const arrived = now.cards.filter((card) => card !== null && !before.cards.includes(card));
      if (arrived.length) afterPaint(() => (newcomers = arrived as string[]));
    },
  );

  function cameFrom(card: string, position: number): Point | undefined {
    if (!previous) return undefined;
    // Cards that lie face down all look the same.
    const from = previous.cards[position] === card ? position : previous.cards.indexOf(card);
    return from < 0 || (mode.faceDown && from !== position)
      ? undefined
      : previous.layout.place(from);
  }

  $effect(() => {
    onScreen.shape = shape;
    return () => (onScreen.shape = undefined);
  });

  function pick(position: number) {
    const card = board[position];
    if (card && !hidden && !isOut[position]) onpick(card, position);
  }

  function onkeydown(event: KeyboardEvent) {
    const key = gameKey(event);
    if (!key || !(keys.includes(key) || key.startsWith('Arrow'))) return;
    if (keys.includes(key)) pick(keys.indexOf(key));
    else if (!moveFocus(key, event.target as HTMLElement)) return;
    event.preventDefault();
  }

  function moveFocus(arrow: string, focused: HTMLElement): boolean {
    if (focused.closest('section')) return false; // It scrolls a list or a result.
    const buttons = [...area.querySelectorAll<HTMLElement>('button')];
    const from = buttons.indexOf(focused);
    const [right, down] = layout.wide ? [across, 1] : [1, across];
    const step = { ArrowRight: right, ArrowLeft: -right, ArrowDown: down }[arrow] ?? -down;
    buttons[from < 0 ? 0 : from + step]?.focus();
    return true;
  }

  function onpointerdown(event: PointerEvent, position: number) {
    if (event.button !== 0) return;
    if (!taps.isStray(position, board[position] ?? null, event.timeStamp)) pick(position);
  }

  /** A click with no pointer behind it comes from a keyboard or a screen reader. */
  function onclick(event: MouseEvent, position: number) {
    if (event.detail === 0) pick(position);
  }
</script>

<svelte:window {onkeydown} />

<div
  class={['board', { dimmed, hidden }]}
  role="group"
  aria-label="The board"
  style:--width="{layout.width}px"
  style:--height="{layout.height}px"
  style:--corner="{Math.max(layout.width, layout.height) / 15}px"
  bind:this={area}
  bind:clientWidth={room.width}
  bind:clientHeight={room.height}
>
  {#if room.width}
    {#each board as card, position (position)}
      <Place
        {card}
        {position}
        {count}
        {layout}
        {cameFrom}
        selected={isSelected[position] === true}
        hinted={isHinted[position] === true}
        wrong={isWrong[position] === true}
        out={isOut[position] === true}
        apart={position < across ? apart : undefined}
        faceDown={Boolean(mode.faceDown)}
        keyCap={setSettings.showKeys && keys[position] ? legend(keys[position]) : undefined}
        onpointerdown={(event) => onpointerdown(event, position)}
        onclick={(event) => onclick(event, position)}
      />
    {/each}
    {#if takerOf}<Flights {board} {layout} {takerOf} />{/if}
  {/if}
</div>
<p class="unseen" aria-live="polite">
  {#if newcomers.length && !hidden}New on the board: {newcomers.map(spokenName).join('; ')}.{/if}
</p>

<style>
  .board {
    position: absolute;
    inset: 0;
    transition: opacity 0.2s;
  }
  .dimmed {
    opacity: 0.72;
  }
  .hidden {
    visibility: hidden;
  }
</style>
