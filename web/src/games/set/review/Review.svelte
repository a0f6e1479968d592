<script lang="ts">
  import { request } from '../../../app/api';
  import { plural } from '../../../app/languages/words';
  import type { Schemas, Table } from '../../../app/types';
  import Replay from '../../../records/review/Replay.svelte';
  import { nameAt, type Step } from '../../../records/review/steps';
  import BoardStep from './BoardStep.svelte';
  import { inSeconds, secondsAt, whatHappened } from './narration';
  import { setTimesOf } from '../play/times';
  import type { Options } from '../types';
  import TimeChart from './TimeChart.svelte';

  let { table, review }: { table: Table<Options>; review: Schemas['SetReview'] } = $props();

  const solo = $derived(table.seats.length === 1);
  const setTimes = $derived(setTimesOf(review));
  const timeAt = (index: number) => setTimes.find(({ step }) => step === index)?.seconds;
  let usual = $state.raw<Schemas['Usual'] | null>(null);

  // The chart stands without it.
  $effect(() => {
    if (!solo || table.you === null) return;
    request<typeof usual>('GET', `/tables/${table.code}/usual`).then(
      (answer) => (usual = answer),
      () => {},
    );
  });

  const steps: Step[] = $derived(
    review.steps.map((step, index) => ({
      seat: step.taken?.seat ?? null,
      label: labelOf(step, index),
      note: noteOn(step, index),
      mark: step.mistakes.length || (!step.taken && step.sets.length) ? 'bad' : undefined,
      point: index + 1,
    })),
  );

  function labelOf(step: Schemas['BoardStep'], index: number): string {
    if (!solo)
      return `${index + 1}. ${step.taken ? nameAt(table, step.taken.seat) : whatHappened(step, table)}`;
    const set = setTimes.findIndex((time) => time.step === index);
    return set < 0 ? whatHappened(step, table) : `Set ${set + 1}`;
  }

  /** The time on a board that was given extra cards is part of the next set's. */
  function noteOn(step: Schemas['BoardStep'], index: number): string {
    const sets = plural(step.sets.length, '# set', '# sets');
    const seconds = timeAt(index);
    return seconds === undefined ? sets : `${sets} · ${inSeconds(seconds, table)}`;
  }

  function facts(seat: number | null): [string | number, string][] {
    const theirs = (each: { seat: number } | null) => each && (seat ?? each.seat) === each.seat;
    const taken = setTimes.filter(({ step }) => theirs(review.steps[step]!.taken));
    const times = taken.map((each) => each.seconds);
    const mistakes = review.steps.flatMap((step) => step.mistakes).filter(theirs).length;
    const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
    return [
      [times.length, plural(times.length, 'set', 'sets')],
      [times.length ? secondsAt(table, mean) : '–', 'seconds per\u00a0set'],
      [times.length ? secondsAt(table, Math.min(...times)) : '–', 'seconds at\u00a0best'],
      [mistakes, plural(mistakes, 'mistake', 'mistakes')],
    ];
  }
</script>

{#snippet timeChart(at: number, onpick: (step: number) => void)}
  {#if setTimes.length}<TimeChart times={setTimes} {usual} {at} {onpick} />{/if}
{/snippet}

<Replay
  {table}
  {steps}
  {facts}
  chart={solo ? timeChart : undefined}
  title="SET review"
  labels={{
    chart: 'Scores by board',
    none: 'There are no sets to show.',
    whose: {
      choice: 'Whose sets',
      all: 'All sets',
      yours: 'Your sets',
      of: (name) => `${name}’s sets`,
    },
  }}
  scores={[[], ...review.steps.map((step) => step.scores)]}
>
  {#snippet stage(index)}
    {#key index}<BoardStep {table} step={review.steps[index]!} seconds={timeAt(index)} />{/key}
  {/snippet}
</Replay>
