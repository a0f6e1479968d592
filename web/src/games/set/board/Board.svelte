<!--
  Draws a board and reports taps; it knows no rules. The buttons never move or animate, and the
  cards float above them, so a tap lands where the player aimed whatever is in flight. A new
  card can be read from its first frame.
-->
<script lang="ts">
  import { onChange } from '../../../app/changes.svelte';
  import { gameKey, legend } from '../../../app/device/keyboard';
  import Card from '../cards/Card.svelte';
  import { spokenName } from '../cards/cards';
  import { MODES, type Mode } from '../rules/modes';
  import { cardKeys } from '../settings/keys';
  import { setSettings } from '../settings/settings';
  import Flights from './Flights.svelte';
  import { layOut } from './layout';
  import { onScreen } from './onScreen.svelte';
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
  const wishes = $derived({ ...setSettings, across, apart: Boolean(apart) });
  const count = $derived(board.length);
  const layout = $derived(layOut(count, room, wishes));
  const shape = $derived({ wide: layout.wide, across });
  const keys = $derived(cardKeys(shape));
  const buttons: HTMLElement[] = $state([]);
  const marked = (marks: (string | number)[]) =>
    board.map((card, position) => marks.includes(position) || marks.includes(card ?? ''));
  const isSelected = $derived(marked(selected));
  const isHinted = $derived(marked(hinted));
  const isOut = $derived(marked(ruledOut));
  const isApart = (position: number) => Boolean(apart) && position < across;
  const taps = new StrayTaps();
  let newcomers: string[] = $state.raw([]);

  onChange(
    () => board,
    (now, before) => {
      const arrived = now.flatMap((card) => (card && !before.includes(card) ? [card] : []));
      if (arrived.length) newcomers = arrived;
    },
  );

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
    const from = buttons.indexOf(focused);
    const [right, down] = layout.wide ? [across, 1] : [1, across];
    const step = { ArrowRight: right, ArrowLeft: -right, ArrowDown: down }[arrow] ?? -down;
    buttons[from < 0 ? 0 : from + step]?.focus();
    return true;
  }

  function describe(position: number): string {
    const card = board[position];
    const notes = [
      isApart(position) && apart,
      isHinted[position] && 'hinted',
      isOut[position] && 'ruled out',
    ];
    const name = card ? spokenName(card) : 'gap';
    return [mode.faceDown && position + 1, name, ...notes].filter(Boolean).join(', ');
  }

  function onpointerdown(event: PointerEvent, position: number) {
    if (event.button !== 0) return;
    if (!taps.isStray(position, board[position] ?? null, event.timeStamp)) pick(position);
  }

  /** The click that follows a touch would only delay the frame, unless it has a field to leave. */
  function ontouchend(event: TouchEvent) {
    if (event.cancelable && document.activeElement === document.body) event.preventDefault();
  }

  /** A click with no pointer behind it comes from a keyboard or a screen reader. */
  function onclick(event: MouseEvent, position: number) {
    if (event.detail === 0) pick(position);
  }

  function at(position: number): string {
    const { x, y } = layout.place(position);
    // A layer that lies between pixels is blurred.
    return `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
  }
</script>

<svelte:window {onkeydown} />

<div
  class={['board', { dimmed, hidden }]}
  role="group"
  aria-label="The board"
  style:--width="{layout.width}px"
  style:--height="{layout.height}px"
  style:--corner="{Math.min(layout.width, layout.height) / 10}px"
  bind:clientWidth={room.width}
  bind:clientHeight={room.height}
>
  {#if room.width}
    {#each board as card, position (position)}
      <button
        data-card={card}
        class={{ apart: isApart(position) }}
        aria-label={describe(position)}
        aria-pressed={isSelected[position]}
        bind:this={buttons[position]}
        aria-disabled={!card || isOut[position]}
        style:transform={at(position)}
        onpointerdown={(event) => onpointerdown(event, position)}
        onclick={(event) => onclick(event, position)}
        {ontouchend}
        oncontextmenu={(event) => event.preventDefault()}
      ></button>
    {/each}
    {#each board as card, position (mode.faceDown || !card ? position : card)}
      {#if card}
        <div class="place" aria-hidden="true" style:transform={at(position)}>
          <div class="dealt">
            <div
              class={[
                'face',
                {
                  selected: isSelected[position],
                  wrong: wrong.includes(card),
                  hinted: isHinted[position],
                  apart: isApart(position),
                  out: isOut[position],
                },
              ]}
            >
              {#key card}<div class={{ turning: mode.faceDown }}>
                  <Card {card} upright={layout.upright} />
                </div>{/key}
              {#if setSettings.showKeys && keys[position]}<kbd>{legend(keys[position])}</kbd>{/if}
            </div>
          </div>
        </div>
      {/if}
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
  button,
  .place {
    position: absolute;
    width: var(--width);
    height: var(--height);
  }
  button {
    border-radius: var(--corner);
    background: #0000001f;
    outline-offset: 5px;
    touch-action: none;
  }
  /* The gap between two cards belongs to the nearer one. */
  button::after {
    content: '';
    position: absolute;
    inset: -3px;
  }
  .place {
    pointer-events: none;
    transition: transform 0.15s ease-out;
    /* A layer for each card, so that a pick repaints neither the felt nor the other cards. */
    will-change: transform;
  }
  .dealt {
    animation: deal 0.18s ease-out;
  }
  @keyframes deal {
    from {
      transform: translateY(-6%) rotate(-3deg) scale(0.9);
    }
  }
  .face {
    position: relative;
    border-radius: var(--corner);
    box-shadow: 0 2px 5px #0005;
    /* To gain a transform costs a layout, and to change one does not. */
    transform: scale(1);
  }
  .selected {
    --card: var(--card-picked);
    box-shadow:
      0 0 0 clamp(3px, var(--corner) * 0.45, 7px) var(--gold),
      0 6px 14px #0007;
    transform: scale(0.94);
  }
  button.apart:not(:focus-visible) {
    outline: 2px dashed var(--soft);
    outline-offset: -1px;
  }
  .face.apart:not(.selected) {
    transform: scale(0.9);
  }
  .out {
    opacity: 0.4;
  }
  .turning {
    animation: turn 0.16s ease-out;
  }
  @keyframes turn {
    from {
      transform: scaleX(0.1);
    }
  }
  .hinted {
    outline: 4px dashed #7fd4ff;
    outline-offset: -1px;
  }
  .wrong {
    box-shadow: 0 0 0 4px #ff6a45;
    animation: shake 0.35s;
  }
  @keyframes shake {
    25% {
      transform: translateX(-5px);
    }
    75% {
      transform: translateX(5px);
    }
  }
  kbd {
    position: absolute;
    right: 3px;
    bottom: 2px;
    padding: 0 0.2em;
    border: 0;
    background: var(--card);
    color: var(--card-ink);
    font-size: clamp(11px, var(--corner), 1rem);
    line-height: 1.1;
  }
</style>
