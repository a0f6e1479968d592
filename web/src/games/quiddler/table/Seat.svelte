<!-- Someone at the table, with their cards face down or their words laid. It fills its parent. -->
<script lang="ts">
  import { phrase } from '../../../app/languages/words';
  import { signed } from '../../../app/format';
  import Face from '../../../tables/faces/Face.svelte';
  import { nameOn, type Mark } from '../../../tables/faces/marks';
  import Icon from '../../../ui/Icon.svelte';
  import Card from '../cards/Card.svelte';
  import LaidWords from '../cards/LaidWords.svelte';
  import type { Live } from '../types';
  import { cardsHeld, inTurns, moodOf } from './seating';

  type Props = { live: Live; seat: number; mark: Mark | null; showsCards: boolean };
  let { live, seat, mark, showsCards }: Props = $props();
  const { view, options, seats } = $derived(live.table);
  const name = $derived(nameOn(seats[seat]!, live.bigScreen));
  const held = $derived(cardsHeld(seat, view, options));
  const laid = $derived(inTurns(view) ? view.laid[seat] : null);
</script>

<div class={['seat', mark?.tone, { 'with-cards': showsCards }]}>
  <div class="plate">
    <span class="portrait">
      <Face seat={{ ...seats[seat]!, name }} index={seat} mood={moodOf(seat, view)} />
      {#if mark?.icon}<span class="badge"><Icon name={mark.icon} /></span>{/if}
    </span>
    <bdi class="clipped">{name}</bdi>
    <span class="standing">
      {#key view.scores[seat]}
        <strong class="figures">{signed(view.scores[seat] ?? 0)}</strong>
      {/key}
      {#if mark || live.isYou(seat)}<span class="mark">{mark?.text ?? phrase('you')}</span>{/if}
    </span>
  </div>
  {#if showsCards}
    <div class="held" data-spot={seat} style:--count={held}>
      {#if laid}<div class="laid" aria-hidden="true"><LaidWords words={laid} /></div>{/if}
      {#each { length: held }, at (at)}
        <span class="back" style:--lean={(at - (held - 1) / 2) / held}><Card /></span>
      {/each}
    </div>
  {/if}
</div>

<style>
  /* At its smallest: a chip, with a tiny fan in its corner. */
  .seat {
    --avatar: 1.9em;
    position: relative;
    display: grid;
    align-content: center;
    height: 100%;
    line-height: 1.1;
  }
  .plate {
    display: grid;
    grid-template: auto auto / auto minmax(0, 1fr);
    gap: 0 0.25em;
    align-content: center;
    align-items: center;
    padding: 2px 0.45em 2px 3px;
    border-radius: calc(var(--avatar) / 2 + 4px);
    background: linear-gradient(#00000052, #00000052) var(--felt);
  }
  .active .plate {
    box-shadow: inset 0 0 0 2px var(--gold);
    color: var(--gold);
  }
  .bad .plate {
    background: #8c2a14;
    color: #fff;
  }
  .portrait {
    position: relative;
    display: grid;
    grid-row: span 2;
  }
  .badge {
    position: absolute;
    right: -2px;
    bottom: -2px;
    display: grid;
    padding: 2px;
    border-radius: 50%;
    background: #fffaf0;
    color: #1f2a2b;
    font-size: calc(var(--avatar) * 0.2 + 3px);
  }
  bdi {
    align-self: end;
    max-width: 100%;
    font-weight: 600;
    line-height: 1.15;
  }
  .standing {
    display: flex;
    gap: 0.4em;
    align-items: baseline;
    align-self: start;
    white-space: nowrap;
  }
  strong {
    flex: none;
    font: 600 1.05em/1 var(--display);
    animation: pop 0.45s;
  }
  .held {
    position: absolute;
    inset: 50% 0.3em auto auto;
    width: 1.7em;
    height: 1.1em;
    container-type: size;
  }
  .back {
    --width: min(100cqh / 1.6, 42cqw, 5.5em);
    --spread: min(100cqw - var(--width) * 1.5, var(--width) * var(--count) * 0.5);
    position: absolute;
    inset: 0 auto auto calc(50% - var(--width) / 2);
    width: var(--width);
    transform: translate(
        calc(var(--lean) * var(--spread)),
        calc(var(--lean) * var(--lean) * var(--width) * 0.7)
      )
      rotate(calc(var(--lean) * 30deg));
    transition: transform 0.3s;
  }
  .laid {
    display: none;
    height: 100%;
  }

  .seat:not(.with-cards) {
    --avatar: clamp(1.9em, min(100cqh - 8px, 100cqw - 5em), 3.4em);
  }

  /* Out of sight, and still read aloud. */
  @container seat (width < 10.4em) {
    .mark {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  /* A phone has room for your own name or your initial, and the name says more. */
  @container seat (width < 9.5em) {
    :global(.round) .seat:not(.with-cards) .plate {
      grid-template-columns: minmax(0, 1fr);
      justify-items: center;
      padding-inline: 0.5em;
    }
    :global(.round) .seat:not(.with-cards) .portrait {
      display: none;
    }
  }

  /* Room for the cards beside the name. */
  @container seat (width >= 17em) {
    .with-cards {
      --avatar: clamp(1.9em, min(100cqh - 8px, 14cqw), 3.4em);
      grid-template: 100% / minmax(0, max-content) minmax(6em, 1fr);
      gap: 0.5em;
      align-items: center;
      max-width: 30em;
      margin: auto;
    }
    .with-cards .plate {
      width: calc(var(--avatar) + 8em);
    }
    .held {
      position: relative;
      inset: auto;
      width: auto;
      height: min(100%, 5em);
    }
    .laid {
      display: block;
    }
  }

  /* Room for the cards in front of the name. */
  @container seat (height >= 5em) and ((width < 17em) or (height >= 7.5em)) {
    .with-cards {
      --avatar: clamp(1.9em, min(42cqh, 100cqw - 8em), 5.5em);
      grid-template: auto minmax(0, 9em) / 100%;
      gap: 0.3em;
      justify-items: center;
      max-width: none;
    }
    .with-cards .plate {
      width: min(100%, var(--avatar) + 8.5em);
      padding-block: 3px;
    }
    .held {
      position: relative;
      inset: auto;
      width: 100%;
      height: 100%;
    }
    .laid {
      display: block;
    }
  }

  @keyframes pop {
    30% {
      transform: scale(1.5);
    }
  }
</style>
