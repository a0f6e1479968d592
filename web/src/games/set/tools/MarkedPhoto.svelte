<!-- The photo with its cards outlined. If it cannot be shown, the cards are drawn where they lie. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { centreOf, HEIGHT, radiusOf, type Photo, type Point } from './outlines';
  import type { RealBoard } from './realBoard';

  type Props = {
    photo: Photo;
    board: RealBoard;
    /** A set to light up. */
    shown?: string[];
    oncard: (card: string) => void;
    onspace: (point: Point) => void;
  };
  let { photo, board, shown, oncard, onspace }: Props = $props();

  const placed = $derived(board.cards.filter((card) => photo.outlines[card]));
  const unread = $derived(board.unread.filter((name) => photo.outlines[name]));
  const pointsOf = (card: string) => photo.outlines[card]?.join(' ');
  const shade = $derived(
    `M0 0H${photo.width}V${HEIGHT}H0z` +
      placed.map((card) => (shown?.includes(card) ? `M${pointsOf(card)}z` : '')).join(''),
  );

  function onclick(event: MouseEvent & { currentTarget: SVGSVGElement }) {
    const { card } = (event.target as SVGElement).dataset;
    if (card) return oncard(card);
    const box = event.currentTarget.getBoundingClientRect();
    const scale = HEIGHT / box.height;
    onspace([(event.clientX - box.left) * scale, (event.clientY - box.top) * scale]);
  }
</script>

<!-- A keyboard has the board's own buttons, which do the same. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
<svg
  class="photo"
  viewBox="0 0 {photo.width} {HEIGHT}"
  style:--aspect={photo.width / HEIGHT}
  role="img"
  aria-label="Your photo, with its cards outlined"
  {onclick}
>
  {#if photo.url}
    <image href={photo.url} width={photo.width} height={HEIGHT} preserveAspectRatio="none" />
  {:else}
    {#each placed as card (card)}
      {const outline = $derived(photo.outlines[card]!)}
      {const [x, y] = $derived(centreOf(outline))}
      {const side = $derived(radiusOf(outline) * 1.1)}
      <svg x={x - side / 2} y={y - side / 2} width={side} height={side} viewBox="0 0 100 100">
        <Card {card} />
      </svg>
    {/each}
  {/if}
  {#if shown}<path class="shade" d={shade} />{/if}
  {#each unread as name (name)}
    <polygon class="doubtful unread" points={pointsOf(name)} data-card={name} />
  {/each}
  {#each placed as card (card)}
    {const doubtful = $derived(board.doubtful.includes(card))}
    {const lit = $derived(shown?.includes(card))}
    <polygon
      class={{ doubtful, lit, dim: shown && !lit }}
      points={pointsOf(card)}
      data-card={card}
    />
  {/each}
  {#each [...placed.filter((card) => board.doubtful.includes(card)), ...unread] as card (card)}
    {const outline = $derived(photo.outlines[card]!)}
    {const radius = $derived(radiusOf(outline))}
    {const [x, y] = $derived(centreOf(outline))}
    <g transform="translate({x + radius * 0.4} {y - radius * 0.55}) scale({radius / 36})">
      <circle r="10" /><text y="5.5">?</text>
    </g>
  {/each}
</svg>
{#if !photo.url}
  <p class="soft small">
    This browser cannot show the photo, so its cards are drawn where they lie.
  </p>
{/if}

<style>
  .photo {
    display: block;
    width: min(100%, var(--photo-height) * var(--aspect));
    margin: 0 auto;
    border-radius: var(--radius);
    background: var(--surface);
    cursor: pointer;
  }
  .shade {
    fill: #000a;
    fill-rule: evenodd;
  }
  polygon {
    fill: transparent;
    stroke: #19d3a2;
    stroke-width: 2.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .dim {
    stroke-opacity: 0.3;
  }
  .lit {
    stroke: var(--gold);
    stroke-width: 4;
  }
  .doubtful {
    stroke: var(--doubt);
    stroke-width: 3.5;
    stroke-dasharray: 7 4;
  }
  .unread {
    fill: var(--doubt);
    fill-opacity: 0.3;
  }
  g {
    pointer-events: none;
  }
  circle {
    fill: var(--doubt);
  }
  text {
    fill: var(--on-gold);
    font: 800 16px var(--text);
    text-anchor: middle;
  }
</style>
