<!-- What every review shares: the stepper, whose steps to see, the chart and the list of moves. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { onChange } from '../../app/changes.svelte';
  import type { Table } from '../../app/types';
  import { isDaily } from '../../tables/daily';
  import ScoreChart from './ScoreChart.svelte';
  import ShareDeal from './ShareDeal.svelte';
  import Stepper from './Stepper.svelte';
  import { nameAt, type Step } from './steps';

  const KEEP_AFTER_MS = 150;

  interface Props {
    table: Table;
    title: string;
    steps: Step[];
    /** Everyone's score at each point, from the start. */
    scores: number[][];
    /** What the game calls its chart, and the choice of whose steps to show. */
    labels: {
      chart: string;
      none: string;
      whose?: { choice: string; all: string; yours: string; of(name: string): string };
    };
    firstSeat?: number | null;
    /** What the chart calls each line, if not by its seat's name. */
    names?: string[];
    /** Where the review of a seat opens. */
    firstStep?: (seat: number | null) => number;
    /** Above the stepper. */
    opening?: Snippet<[seat: number | null, index: number, goTo: (index: number) => void]>;
    stage: Snippet<[index: number]>;
    /** In place of the chart of scores. */
    chart?: Snippet<[index: number, show: (index: number) => void]>;
    facts: (seat: number | null) => [figure: string | number, meaning: string][];
    /** Below the facts. */
    summary?: Snippet<[seat: number | null]>;
  }
  let {
    table,
    title,
    steps,
    scores,
    labels,
    firstSeat = null,
    names,
    firstStep,
    opening,
    stage,
    chart,
    facts,
    summary,
  }: Props = $props();

  // The history keeps the place through a reload. `of` tells a solitaire's two lists of moves apart.
  type Place = { seat: number | null; wanted: number; of: number };
  const start = untrack(() => {
    const kept: Place | undefined = history.state?.review;
    return kept?.of === steps.length
      ? kept
      : { seat: firstSeat, wanted: firstStep?.(firstSeat) ?? 0 };
  });
  let seat = $state(start.seat);
  let wanted = $state(start.wanted);
  $effect(() => {
    const review: Place = { seat, wanted, of: steps.length };
    // Safari refuses more than ten changes a second, which a slider would pass.
    const timer = setTimeout(() => history.replaceState({ review }, ''), KEEP_AFTER_MS);
    return () => clearTimeout(timer);
  });
  onChange(
    () => seat,
    () => (wanted = firstStep?.(seat) ?? wanted),
  );
  let list: HTMLElement | undefined = $state();
  let stagePanel: HTMLElement | undefined = $state();

  const shown = $derived(
    steps
      .map((step, index) => ({ ...step, index }))
      .filter((step) => seat === null || (step.seat ?? seat) === seat),
  );
  const at = $derived(
    Math.max(
      0,
      shown.findLastIndex((step) => step.index <= wanted),
    ),
  );
  const current = $derived(shown[at]);
  const lines = $derived(
    table.seats.map((_, seat) => ({
      name: names?.[seat] ?? nameAt(table, seat),
      scores: scores.map((point) => point[seat] ?? 0),
    })),
  );

  // Only the list scrolls: scrollIntoView would take the page away from the cards.
  $effect(() => {
    const row = list?.children[at] as HTMLElement | undefined;
    if (list && row) list.scrollTop = row.offsetTop - (list.clientHeight - row.clientHeight) / 2;
  });

  function goToPoint(point: number) {
    wanted = (shown.find((step) => step.point >= point) ?? shown.at(-1))?.index ?? 0;
  }

  function show(index: number) {
    wanted = index;
    stagePanel?.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="row wrap heading">
  <h1 class="grow">{title}</h1>
  {#if labels.whose && table.seats.length > 1}
    {const { choice, all, yours, of } = $derived(labels.whose)}
    <select aria-label={choice} bind:value={seat}>
      <option value={null}>{all}</option>
      {#each table.seats as { name }, each (each)}
        <option value={each}>{each === table.you ? yours : of(name)}</option>
      {/each}
    </select>
  {/if}
</div>

<div class="replay">
  <div>
    {#if current}
      {@render opening?.(seat, current.index, (index) => (wanted = index))}
      <Stepper count={shown.length} {at} onstep={(to) => (wanted = shown[to]!.index)} />
      <section class="felt stage stack" aria-label="The cards" bind:this={stagePanel}>
        {@render stage(current.index)}
      </section>
    {:else}
      <p class="panel soft centred">{labels.none}</p>
    {/if}
  </div>

  <div class="stack">
    <ul class="facts" aria-label="In sum">
      {#each facts(seat) as [figure, meaning] (meaning)}
        <li><strong class="figures">{figure}</strong> <span class="soft small">{meaning}</span></li>
      {/each}
    </ul>
    {@render summary?.(seat)}
    {#if chart}
      {@render chart(current?.index ?? 0, show)}
    {:else if scores.length > 1}
      <ScoreChart
        {lines}
        caption={labels.chart}
        at={current?.point}
        lit={seat}
        onpick={goToPoint}
      />
    {/if}
    {#if current}
      <ol class="moves small" aria-label="The moves" bind:this={list}>
        {#each shown as step (step.index)}
          <li>
            <button
              class="row"
              aria-current={step.index === current.index}
              onclick={() => show(step.index)}
            >
              <span class="grow label">{step.label}</span>
              <span class={['note figures', step.mark ?? 'soft']}>{step.note}</span>
            </button>
          </li>
        {/each}
      </ol>
    {/if}
    {#if table.code && !isDaily(table)}<ShareDeal code={table.code} />{/if}
  </div>
</div>

<style>
  .heading {
    margin-bottom: -0.7rem;
  }
  h1 {
    flex-basis: 8rem;
    font-size: clamp(1.25rem, 5vw, 2rem);
  }
  select {
    max-width: min(100%, max(45%, 8rem));
  }
  .replay {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    align-items: start;
  }
  .stage {
    gap: 0.7rem;
    padding: clamp(0.7rem, 2.5vw, 1.3rem);
    border-radius: calc(var(--radius) + 6px);
    scroll-margin-top: 3.5rem;
  }
  .facts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4rem, 1fr));
    gap: 0.5rem;
    padding-top: 0.3rem;
    text-align: center;
  }
  .facts strong {
    color: var(--accent);
    font: 600 1.7rem/1.2 var(--display);
  }
  .facts span {
    display: block;
    line-height: 1.2;
  }
  .moves {
    position: relative;
    max-height: 12.5rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .label {
    min-width: 0;
    overflow-wrap: anywhere;
    line-height: 1.2;
  }
  .moves button {
    width: 100%;
    min-height: 44px;
    padding: 0 0.8rem;
    outline-offset: -3px;
    text-align: left;
  }
  [aria-current='true'] {
    background: var(--raised);
    box-shadow: inset 4px 0 var(--accent);
    font-weight: 600;
  }
  .note {
    flex: none;
  }
  .good {
    color: var(--good);
  }
  @media (min-width: 52rem) {
    .replay {
      grid-template-columns: 1fr 22rem;
      gap: 1.4rem;
    }
  }
</style>
