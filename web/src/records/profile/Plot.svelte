<!-- A dot for each game, and a line for the average of five. -->
<script lang="ts">
  import { figure } from '../../app/format';
  import { plural } from '../../app/languages/words';

  const AVERAGED = 5;
  const [LEFT, RIGHT, TOP, BOTTOM] = [50, 312, 8, 104];

  let { figures, measure }: { figures: number[]; measure: string } = $props();
  const [low, high] = $derived([Math.min(...figures), Math.max(...figures)]);
  const x = (index: number) => LEFT + (index / (figures.length - 1)) * (RIGHT - LEFT);
  const y = (value: number) => BOTTOM - ((value - low) / (high - low || 1)) * (BOTTOM - TOP);
  // As under a result: the last five games, without the highest and the lowest.
  const averages = $derived(
    figures.slice(AVERAGED - 1).map((_, first) => {
      const five = figures.slice(first, first + AVERAGED).toSorted((a, b) => a - b);
      return five.slice(1, -1).reduce((sum, each) => sum + each) / (AVERAGED - 2);
    }),
  );
  const line = $derived(averages.map((value, first) => `${x(first + AVERAGED - 1)},${y(value)}`));
  const caption = $derived(
    [
      plural(figures.length, 'Your last game', 'Your last # games'),
      averages.length && `Average of 5: ${figure(averages.at(-1)!, measure)}`,
    ]
      .filter(Boolean)
      .join('. '),
  );
</script>

{#if figures.length < 2}
  <p class="soft small centred">One more game like this, and your progress is plotted here.</p>
{:else}
  <svg viewBox="0 0 320 130" role="img" aria-label={caption}>
    {#each low === high ? [low] : [low, high] as value (value)}
      <path class="rule" d="M{LEFT} {y(value)}H{RIGHT}" />
      <text x={LEFT - 7} y={y(value) + 3.5}>{figure(value, measure)}</text>
    {/each}
    <polyline points={line.join(' ')} />
    {#each figures as value, index (index)}<circle cx={x(index)} cy={y(value)} r="2.5" />{/each}
    <text x={RIGHT} y="124">{caption}</text>
  </svg>
{/if}

<style>
  text {
    fill: var(--soft);
    font-size: 10.5px;
    text-anchor: end;
  }
  .rule {
    stroke: var(--line);
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--soft);
    opacity: 0.6;
  }
</style>
