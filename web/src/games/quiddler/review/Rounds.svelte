<script lang="ts">
  import type { Schemas, Table } from '../../../app/types';
  import Replay from '../../../records/review/Replay.svelte';
  import { nameAt } from '../../../records/review/steps';
  import Turn from './Turn.svelte';
  import { missedWayOut, verdict } from './verdict';

  let { table, review }: { table: Table; review: Schemas['QuiddlerReview'] } = $props();

  const steps = $derived(
    review.turns.map((turn) => ({
      seat: turn.seat,
      label: `Round ${turn.round} · ${nameAt(table, turn.seat)}`,
      point: turn.round,
      ...verdict(turn),
    })),
  );

  function facts(seat: number | null): [number, string][] {
    const turns = review.turns.filter((turn) => (seat ?? turn.seat) === turn.seat);
    const missed = turns.filter(missedWayOut).length;
    return [
      [
        turns.reduce((sum, turn) => sum + turn.familiar_points_left, 0),
        'points left in familiar words',
      ],
      [turns.reduce((sum, turn) => sum + turn.points_left, 0), 'points left with every word'],
      [missed, `${missed === 1 ? 'chance' : 'chances'} to go out not taken`],
    ];
  }
</script>

<Replay
  {table}
  {steps}
  {facts}
  title="Quiddler review"
  units={['round', 'turns']}
  scores={[[], ...review.scores]}
  firstSeat={table.you}
>
  {#snippet stage(index)}
    {const turn = $derived(review.turns[index]!)}
    <Turn
      {turn}
      name={nameAt(table, turn.seat)}
      line={review.sheet[turn.round - 1]?.lines[turn.seat]}
    />
  {/snippet}
</Replay>
