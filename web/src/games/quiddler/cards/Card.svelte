<!-- One card, as wide as its parent. With no `card`, it lies face down. -->
<script lang="ts">
  import { POINTS } from './cards';

  let { card }: { card?: string | null } = $props();
  const worth = $derived(POINTS[card ?? ''] ?? 0);
  const tint = $derived(worth >= 10 ? 'purple' : worth >= 5 ? 'red' : 'green');
</script>

<svg viewBox="0 0 100 136" aria-hidden="true" style:color="var(--{tint})">
  <rect class={{ back: !card }} x="1" y="1" width="98" height="134" rx="12" />
  {#if card}
    <text class={['letters', { two: card.length > 1 }]} x="50" y={card.length > 1 ? 72 : 80}>
      {card.toUpperCase()}
    </text>
    <path class="band" d="M2 98h96v25a11 11 0 0 1-11 11H13a11 11 0 0 1-11-11z" />
    <text class="worth" x="50" y="127">{worth}</text>
  {:else}
    <rect class="trim" x="10" y="10" width="80" height="116" rx="6" />
    <path class="trim" d="M50 40 68 68 50 96 32 68zM50 55l8 13-8 13-8-13z" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 12% / 9%;
    box-shadow: 0 1px 3px #0006;
    pointer-events: none;
  }
  rect {
    fill: var(--card);
    stroke: var(--card-edge);
    stroke-width: 2;
  }
  .band {
    fill: currentColor;
    opacity: 0.2;
  }
  text {
    fill: var(--card-ink);
    text-anchor: middle;
  }
  .letters {
    font: 600 80px var(--display);
  }
  .two {
    font-size: 56px;
    letter-spacing: -2px;
  }
  .worth {
    font: 700 30px var(--text);
  }
  :global(html.large) .letters:not(.two) {
    font-size: 92px;
  }
  :global(html.large) .worth {
    font-size: 35px;
  }
  .back {
    fill: #a23d26;
    stroke: #f6dcb4;
  }
  .trim {
    fill: none;
    stroke: #f6dcb4;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
</style>
