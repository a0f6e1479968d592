<!-- A game of rounds: it opens on the worst mistake, and each round ends with its sums. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { remembered } from '../../../app/browser/remembered.svelte';
  import { signed } from '../../../app/format';
  import { plural } from '../../../app/languages/words';
  import type { Schemas, Table } from '../../../app/types';
  import Replay from '../../../records/review/Replay.svelte';
  import { nameAt, type Step } from '../../../records/review/steps';
  import Toggle from '../../../ui/fields/Toggle.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import type { Options } from '../types';
  import { standing, turnInBrief, verdictOn, type Verdict } from './judgement';
  import Losses from './Losses.svelte';
  import Moments from './Moments.svelte';
  import RoundSums from './RoundSums.svelte';
  import Turn from './Turn.svelte';

  const MOMENTS = 3;

  let { table, review }: { table: Table; review: Schemas['QuiddlerReview'] } = $props();
  const judging = remembered('judging', { everyWord: false });
  const everyWord = $derived(judging.everyWord);
  const seats = $derived(everyWord ? review.seats : review.familiar_seats);

  /** A step with no `turn` is its round's scores. */
  const steps = $derived(
    review.turns.flatMap((turn, place): (Step & { turn?: number })[] => {
      const { round, seat } = turn;
      const label = `Round ${round} · ${nameAt(table, seat)}`;
      const step = { seat, label, point: round, turn: place, ...turnInBrief(turn, everyWord) };
      const score = review.sheet[round - 1];
      if (!score || review.turns[place + 1]?.round === round) return [step];
      const challenged = score.challenges.length > 0;
      const sums = challenged
        ? `Round ${round} · Challenges and scores`
        : `Round ${round} · Scores`;
      return [step, { seat: null, label: sums, point: round, note: '' }];
    }),
  );
  const stepOf = (moment?: Schemas['Moment'], otherwise = 0) =>
    moment ? steps.findIndex((step) => step.turn === moment.turn) : otherwise;

  function momentsOf(seat: number | null): Schemas['Moment'][] {
    const all = (seat === null ? seats : [seats[seat]!]).flatMap((each) => each.moments);
    return all.toSorted((a, b) => b.loss - a.loss).slice(0, MOMENTS);
  }

  function verdictsOf(seat: number | null): Verdict[] {
    return review.turns
      .filter((turn) => (seat ?? turn.seat) === turn.seat)
      .flatMap((turn) => [verdictOn(turn, 'draw', everyWord), verdictOn(turn, 'play', everyWord)]);
  }

  function facts(seat: number | null): [string | number, string][] {
    const verdicts = verdictsOf(seat);
    if (!verdicts.length) return [];
    const count = (kind: string) => verdicts.filter((each) => standing(each) === kind).length;
    const loss = seat === null ? null : seats[seat]!.loss_per_round;
    const figure: [string, string][] =
      loss === null ? [] : [[signed(loss), 'points given up per round']];
    return [
      ...figure,
      [count('mistake'), plural(count('mistake'), 'mistake', 'mistakes')],
      [`${count('best')}/${verdicts.length}`, 'choices were the best'],
    ];
  }

  async function bringIntoView({ choice }: Schemas['Moment']) {
    await tick();
    document.querySelector(`[data-choice="${choice}"]`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Replay
  {table}
  {steps}
  {facts}
  title="Quiddler review"
  labels={{
    chart: 'Scores by round',
    none: 'There are no turns to show.',
    whose: {
      choice: 'Whose turns',
      all: 'All turns',
      yours: 'Your turns',
      of: (name) => `${name}’s turns`,
    },
  }}
  scores={[[], ...review.scores]}
  firstSeat={table.you}
  firstStep={(seat) => stepOf(momentsOf(seat)[0])}
>
  {#snippet opening(seat, index, goTo)}
    <div class="small words">
      <Toggle
        label="Judge by rare words too"
        bind:checked={
          () => everyWord,
          (on) => {
            judging.everyWord = on;
            goTo(stepOf(momentsOf(seat)[0], index));
          }
        }
      />
    </div>
    <Moments
      moments={momentsOf(seat)}
      turns={review.turns}
      at={steps[index]!.turn}
      nameOf={seat === null ? (each) => nameAt(table, each) : undefined}
      {everyWord}
      onpick={(moment) => {
        goTo(stepOf(moment));
        void bringIntoView(moment);
      }}
    />
  {/snippet}
  {#snippet stage(index)}
    {const step = $derived(steps[index]!)}
    {#if step.turn === undefined}
      <RoundSums {table} {review} round={step.point} />
    {:else}
      <Turn
        turn={review.turns[step.turn]!}
        earlier={review.turns.slice(0, step.turn)}
        bonuses={(table.options as Options).bonuses}
        name={nameAt(table, step.seat!)}
        {everyWord}
      />
    {/if}
  {/snippet}
  {#snippet summary(seat)}
    <div class="panel judging">
      <Losses verdicts={verdictsOf(seat)} />
      <Fold title="How choices are judged">
        <p class="small">
          Each choice is judged by what its player could see, and never by how the cards then fell.
        </p>
        <p class="small">
          A figure such as −8 is how much of a lead the choice gave up in that round, on average.
          Taking a bonus from your only rival is worth 20: ten more for you, and ten fewer for them.
        </p>
        <p class="small">
          A loss is called a mistake only if it is still large when the hidden hands are allowed
          for. The last play of a round is judged exactly.
        </p>
        <p class="small">
          You are expected to find only familiar words, unless you ask for rare ones too.
        </p>
      </Fold>
    </div>{/snippet}
</Replay>

<style>
  .words {
    margin-top: 0.4rem;
  }
  .judging {
    display: grid;
    gap: 0.4rem;
    padding-block: 0.6rem 0.1rem;
  }
</style>
