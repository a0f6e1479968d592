<script lang="ts">
  import { settings } from '../../../app/settings';
  import { ownColour, setSettings } from '../settings/settings';
  import { COLOUR_LETTERS, COLOURS, FACE_DOWN, spokenName } from './cards';
  import { dots, outlines, stripes } from './shapes';

  /** `ratio` is the long side, divided by the short one. */
  type Props = { card: string; upright?: boolean; ratio?: number };
  let { card, upright = false, ratio = 1.5 }: Props = $props();
  const id = $props.id();
  const [count, colourLetter, shading, shape, border] = $derived([...card] as string[]);
  const colour = $derived(COLOURS[colourLetter!] ?? '');
  const outline = $derived(outlines(shape!, +count!));
  const short = $derived(150 / ratio);
  const [width, height] = $derived(upright ? [short, 150] : [150, short]);
  const roomiest = $derived(settings.large ? 1.1 : 1);
  // The shapes make room for a letter, for a border, and for a fourth of their own.
  const scale = $derived(
    (setSettings.colourLetters && border
      ? 0.76
      : setSettings.colourLetters || border
        ? 0.84
        : roomiest) * (count === '4' ? 0.8 : 1),
  );
  /** On a squarer card the shapes grow longer. */
  const stretch = $derived(Math.min(short / 100, 1.12 * roomiest));
  const inset = $derived(border ? 7 : 0);
</script>

<svg
  viewBox="0 0 {width} {height}"
  class={{ bold: settings.large }}
  role="img"
  aria-label={spokenName(card)}
  style:color={ownColour(colour) ?? `var(--${colour || 'gold'})`}
>
  <rect
    class={card === FACE_DOWN ? 'back' : 'blank'}
    x="0.5"
    y="0.5"
    width={width - 1}
    height={height - 1}
    rx="10"
  />
  {#if card === FACE_DOWN}
    <rect class="trim" x="9" y="9" width={width - 18} height={height - 18} rx="5" />
    <path class="trim" d="M{width / 2} {height / 2 - 20}l14 20-14 20-14-20z" />
  {:else}
    {#if border && border !== 'n'}
      <rect
        class={['border', { dashed: border === 't' }]}
        x="5.5"
        y="5.5"
        width={width - 11}
        height={height - 11}
        rx="6"
        pathLength="120"
      />
    {/if}
    <g
      transform="translate({width / 2} {height / 2}) rotate({upright
        ? 90
        : 0}) scale({scale} {scale * stretch})"
    >
      {#if shading === 'h' || shading === 't'}
        <clipPath {id}><path d={outline} /></clipPath>
        <path
          class={shading === 'h' ? 'stripes' : 'dots'}
          d={shading === 'h' ? stripes(+count!) : dots(+count!)}
          clip-path="url(#{id})"
        />
      {/if}
      <path d={outline} fill={shading === 'f' ? 'currentColor' : 'none'} />
    </g>
    {#if setSettings.colourLetters}<text x={12 + inset} y={20 + inset}>
        {COLOUR_LETTERS[card[1]!]}
      </text>{/if}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    /* Nothing overflows, and a clip would add to every frame's work. */
    overflow: visible;
  }
  rect {
    fill: var(--card);
    stroke: var(--card-edge);
  }
  .back {
    fill: #7a2e45;
    stroke: #0004;
  }
  .trim {
    fill: none;
    stroke: #f3cfa6;
    stroke-width: 2;
  }
  .border {
    fill: none;
    stroke: var(--card-ink);
    stroke-width: 4;
  }
  .dashed {
    stroke-dasharray: 2.5;
  }
  .stripes {
    stroke-width: 2.1;
  }
  .dots {
    stroke-width: 5;
    stroke-dasharray: 0 9;
    stroke-linecap: round;
  }
  g {
    stroke: currentColor;
    stroke-width: 3.2;
    stroke-linejoin: round;
  }
  .bold g {
    stroke-width: 4.4;
  }
  .bold .stripes {
    stroke-width: 2.5;
  }
  text {
    fill: var(--card-ink);
    font: 800 19px var(--text);
    text-anchor: middle;
  }
</style>
