<!-- Each seat's score over a game, in the colour of its avatar. -->
<script lang="ts">
  import { signed } from '../../app/format';
  import { tint } from '../../ui/tints';

  const [LEFT, RIGHT, TOP, BOTTOM] = [32, 310, 8, 112];

  interface Props {
    lines: { name: string; scores: number[] }[];
    caption: string;
    /** The point that is marked, and the line that stands out. */
    at?: number;
    lit?: number | null;
    onpick?: (point: number) => void;
  }
  let { lines, caption, at, lit = null, onpick }: Props = $props();

  const last = $derived(Math.max(1, ...lines.map((line) => line.scores.length - 1)));
  const marked = $derived(Math.min(at ?? last, last));
  const all = $derived(lines.flatMap((line) => line.scores));
  const [low, high] = $derived([Math.min(0, ...all), Math.max(1, ...all)]);
  const summary = $derived(lines.map((line) => `${line.name} ${line.scores.at(-1)}`).join(', '));

  const x = (point: number) => LEFT + (point / last) * (RIGHT - LEFT);
  const y = (score: number) => BOTTOM - ((score - low) / (high - low)) * (BOTTOM - TOP);

  /** Round numbers in this range, no more than about `most` of them. */
  function ticks(from: number, to: number, most: number): number[] {
    const sizes = [1, 2, 5, 10, 20, 50, 100, 200, 500];
    const size = sizes.find((each) => (to - from) / each <= most) ?? 1000;
    const first = Math.ceil(from / size);
    return Array.from({ length: Math.floor(to / size) - first + 1 }, (_, n) => (first + n) * size);
  }

  function onpointerdown(event: PointerEvent & { currentTarget: SVGSVGElement }) {
    const box = event.currentTarget.getBoundingClientRect();
    const across = ((event.clientX - box.x) / box.width) * 320;
    onpick?.(Math.round(((across - LEFT) / (RIGHT - LEFT)) * last));
  }
</script>

<figure class="felt">
  <figcaption class="soft small">{caption}</figcaption>
  <svg viewBox="0 0 320 132" role="img" aria-label="The scores end at: {summary}" {onpointerdown}>
    {#each ticks(low, high, 4) as score (score)}
      <path class="grid" d="M{LEFT} {y(score)}H{RIGHT}" />
      <text x={LEFT - 6} y={y(score) + 4} text-anchor="end">{signed(score)}</text>
    {/each}
    {#each ticks(1, last, 8) as point (point)}
      <text x={x(point)} y={BOTTOM + 16} text-anchor="middle">{point}</text>
    {/each}
    <path class="cursor" d="M{x(marked)} {TOP}V{BOTTOM}" />
    {#each lines as { scores }, seat (seat)}
      <g style:color={tint(seat)} class={{ faint: lit !== null && lit !== seat }}>
        <polyline points={scores.map((score, point) => `${x(point)},${y(score)}`).join(' ')} />
        <circle cx={x(marked)} cy={y(scores[marked] ?? 0)} r="3.5" />
      </g>
    {/each}
  </svg>
  <ul class="row wrap small">
    {#each lines as { name, scores }, seat (seat)}
      <li class="row">
        <i style:background={tint(seat)}></i>
        <bdi class="clipped">{name}</bdi>
        <b class="figures">{signed(scores[marked] ?? 0)}</b>
      </li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
  }
  svg {
    display: block;
    width: 100%;
    cursor: pointer;
  }
  text {
    fill: var(--soft);
    font-size: 0.875rem;
  }
  .grid {
    stroke: var(--line);
  }
  .cursor {
    stroke: var(--soft);
    stroke-dasharray: 3 3;
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  circle {
    fill: currentColor;
  }
  .faint polyline {
    opacity: 0.7;
    stroke-width: 1.3;
  }
  ul {
    gap: 0 0.9rem;
  }
  li {
    gap: 0.35rem;
  }
  i,
  b {
    flex: none;
  }
  i {
    width: 0.7rem;
    height: 0.7rem;
    border-radius: 50%;
  }
</style>
