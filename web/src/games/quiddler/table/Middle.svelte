<!-- The middle of the table: the piles, everyone round them, and what has just happened. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import TimeOutNotice from '../play/TimeOutNotice.svelte';
  import type { Live } from '../types';
  import Seats from './Seats.svelte';
  import { cardsDealt, inTurns } from './seating';
  import Story from './Story.svelte';

  interface Props {
    live: Live;
    /** Whether the seats are here, and not listed beside the stage. */
    seated: boolean;
    handHidden: boolean;
    /** The piles. */
    children: Snippet;
  }
  let { live, seated, handHidden, children }: Props = $props();
  const { view, options, seats, countdowns, you, paused, result } = $derived(live.table);
  const playing = $derived(inTurns(view) && !paused && !result);
  const lastCall = $derived(countdowns.find((each) => each.seat === you)?.until);
  const runsOutAt = $derived(Math.min(view.turn_until ?? Infinity, lastCall ?? Infinity));
  const timed = $derived(view.time_out !== null && runsOutAt < Infinity);
</script>

<div
  class={['middle', { seated, watched: you === null, many: seats.length > 6, resting: !playing }]}
  style:--dealt={cardsDealt(view, options)}
>
  {#if seated}<Seats {live} />{/if}
  {#if playing}
    <div class="piles">{@render children()}</div>
    <div class="told">
      {#if timed}
        <TimeOutNotice {live} until={runsOutAt} hidden={handHidden} />
      {:else}
        <Story {live} />
      {/if}
    </div>
  {/if}
</div>

<style>
  /* Its size never depends on how a hand is arranged, so the piles stay where they are. */
  .middle {
    --pile-width: clamp(31px, 11cqh, 76px);
    --story-lines: 3;
    position: relative;
    display: grid;
    flex: none;
    grid-template: '. piles told' auto / minmax(0, 1fr) auto minmax(13em, 1fr);
    gap: 3px 0.5em;
    padding-top: 4px;
    font-size: clamp(14px, 4.4vmin, 0.875rem);
  }
  /* A panel lies over it, and the scores are still read aloud. */
  .resting {
    opacity: 0;
  }
  .piles {
    display: flex;
    grid-area: piles;
    gap: 0.3em;
    place-self: center;
  }
  .told {
    z-index: 1;
    grid-area: told;
    align-self: center;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .seated {
    /* Larger cards take their room from the middle, and so do more of them. */
    --share: calc(
      (0.72 - var(--dealt) * 0.018) / (1 + (var(--for-eyes, 1) - 1) * var(--dealt) / 10)
    );
    --height: calc(min(100cqh - 160px, 82cqh) * var(--share));
    --pile-width: clamp(36px, min(var(--height) * 0.22, 16cqw), 11rem);
    --story-lines: 2;
    --pile-height: calc(var(--pile-width) * 1.36 + 1.6em);
    --near-row: 2.6em;
    --rest: calc(var(--height) - var(--near-row));
    --piles-row: max(5.2em, var(--pile-height), var(--rest) * var(--piles-share, 0.5));
    grid-template:
      'far far far' max(2.5em, var(--rest) - var(--piles-row))
      'left piles right' var(--piles-row)
      'near told told' minmax(var(--near-row), auto)
      / 1fr max(7.4em, var(--pile-width) * 2 + 1em) 1fr;
    gap: 3px 2px;
    width: min(100%, 145cqh);
    margin: 0 auto;
    padding: 0;
    font-size: clamp(
      14px,
      min(1.25cqh + 0.4rem, 2cqw + 0.55rem) * (1 + var(--for-eyes, 1)) / 2,
      min(4.5cqw, 1.5rem)
    );
    isolation: isolate;
  }
  .seated::before {
    content: '';
    position: absolute;
    inset: 1.4em 1% 1.2em;
    z-index: -1;
    border-radius: 50% / 50%;
    background: radial-gradient(closest-side, #ffffff14, #ffffff06);
    box-shadow:
      0 0 0 1px #ffffff17,
      0 0 0 0.45em #00000014;
  }
  .seated .told {
    padding-left: 0.4em;
  }
  .seated.many {
    --piles-share: 0.67;
  }
  /* With room, you sit across from the far seats. */
  @container (width >= 38em) {
    .seated {
      grid-template-areas: 'far far far' 'left piles right' '. near told';
      grid-template-columns: 1fr max(11em, var(--pile-width) * 2 + 6em) 1fr;
      --near-row: 3.2em;
      row-gap: 0.3em;
    }
  }
  .watched {
    height: 100%;
  }
  .seated.watched {
    --piles-row: 1.2fr;
    width: 100%;
    --pile-width: clamp(36px, min(17cqh, 16cqw), 14rem);
    grid-template-areas: 'far far far' 'left piles right' 'near near near' 'told told told';
    grid-template-rows: 1fr minmax(var(--pile-height), var(--piles-row)) 1fr 2.6em;
    font-size: clamp(14px, min(2.6cqh, 2cqw + 0.55rem), 4.5cqw);
  }
  .seated.watched .told {
    padding: 0;
    text-align: center;
  }

  .seated.watched.many {
    --piles-row: 2fr;
  }

  /* Above a phone's keyboard, only what a clock will do. */
  :global(.typing) .middle {
    display: block;
    padding: 0;
  }
  :global(.typing) .middle::before,
  :global(.typing) .middle :global(:is(.piles, ul, ol)) {
    display: none;
  }
</style>
