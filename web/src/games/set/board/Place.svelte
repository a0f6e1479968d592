<!--
  One place on the board. Its button never moves or animates, and its card floats above, so a tap
  lands where the player aimed whatever is in flight. A new card reuses the elements of the last
  one, and can be read from its first frame.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { phrase } from '../../../app/languages/words';
  import Card from '../cards/Card.svelte';
  import { spokenName } from '../cards/cards';
  import type { Layout, Point } from './layout';

  interface Props extends Pick<HTMLButtonAttributes, 'onpointerdown' | 'onclick'> {
    card: string | null;
    position: number;
    /** How many places the board has. */
    count: number;
    layout: Layout;
    /** Where the card lay before the board last changed, unless it is new. */
    cameFrom: (card: string, position: number) => Point | undefined;
    selected: boolean;
    hinted: boolean;
    wrong: boolean;
    out: boolean;
    /** What its line is, if that stands apart. */
    apart?: string;
    faceDown?: boolean;
    keyCap?: string;
  }
  let {
    card,
    position,
    count,
    layout,
    cameFrom,
    selected,
    hinted,
    wrong,
    out,
    apart,
    faceDown,
    keyCap,
    onpointerdown,
    onclick,
  }: Props = $props();

  const DEALT = 'translateY(-6%) rotate(-3deg) scale(0.9)';
  const TIMING = { duration: 160, easing: 'ease-out' };
  const TURNED = 'scaleX(0.1)';

  const at = $derived(layout.place(position));
  const spot = $derived(`left: ${at.x}px; top: ${at.y}px`);
  const label = $derived(
    [
      faceDown && position + 1,
      card ? spokenName(card) : phrase('gap', 'a place with no card'),
      apart,
      hinted && phrase('hinted'),
      out && 'ruled out',
    ]
      .filter(Boolean)
      .join(', '),
  );
  let face: HTMLElement | null | undefined = $state();
  let shown: string | null = null;

  function entrance(arrived: string): string | undefined {
    if (faceDown && shown && shown !== arrived) return TURNED;
    const from = cameFrom(arrived, position);
    if (!from) return DEALT;
    const [x, y] = [from.x - at.x, from.y - at.y];
    if (x || y) return `translate(${x}px, ${y}px)`;
  }

  function enter(arrived: string | null) {
    const from = arrived && !prefersReducedMotion.current && entrance(arrived);
    // Without both ends, Chromium would run it on the main thread.
    if (from) face?.animate({ transform: [from, apart ? 'scale(0.9)' : 'none'] }, TIMING);
    shown = arrived;
  }

  // When its card changes, or the board gains or loses a line. A change of window moves nothing.
  $effect(() => {
    void [card, count];
    untrack(() => enter(card));
  });

  /** The click that follows a touch would only delay the frame, unless it has a field to leave. */
  function ontouchend(event: TouchEvent) {
    if (event.cancelable && document.activeElement === document.body) event.preventDefault();
  }
</script>

<button
  data-card={card}
  class={{ apart }}
  aria-label={label}
  aria-pressed={selected}
  aria-disabled={!card || out}
  style={spot}
  {onpointerdown}
  {onclick}
  {ontouchend}
  oncontextmenu={(event) => event.preventDefault()}
></button>
{#if card}
  <div
    class={['face', { selected, wrong, hinted, apart, out }]}
    aria-hidden="true"
    style={spot}
    bind:this={face}
  >
    <Card {card} upright={layout.upright} ratio={layout.ratio} />
    {#if keyCap}<kbd>{keyCap}</kbd>{/if}
  </div>
{/if}

<style>
  button,
  .face {
    position: absolute;
    width: var(--width);
    height: var(--height);
    border-radius: var(--corner);
  }
  button {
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
  .face {
    z-index: 1;
    /* A hard edge, since a blur is slow to draw. */
    box-shadow: 0 2px 0 #0004;
    pointer-events: none;
    /* To gain a transform costs a layout, and to change one does not. */
    transform: scale(1);
    /* A layer for each card, so that a pick repaints neither the felt nor the other cards. */
    will-change: transform;
  }
  .selected {
    box-shadow: 0 0 0 clamp(4px, var(--corner) * 0.5, 9px) var(--gold);
    transform: scale(0.94);
  }
  /* Named directly, since a new `--card` would restyle every shape too. */
  .selected :global(.blank) {
    fill: var(--card-picked);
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
    right: 4px;
    bottom: 3px;
    padding: 0 0.15em;
    border: 0;
    background: var(--card);
    color: var(--card-ink);
    font-size: clamp(14px, var(--corner), 1rem);
    line-height: 1;
  }
  .selected kbd {
    background: var(--card-picked);
  }
</style>
