<!-- How a round was scored: its challenges, everyone's sums, and the totals that they make. -->
<script lang="ts">
  import { sentences, signed } from '../../../app/format';
  import type { Schemas, Table } from '../../../app/types';
  import { nameAt } from '../../../records/review/steps';
  import { written } from '../cards/cards';
  import { lookUp } from '../dictionary/lookup';
  import RoundScores from '../scores/RoundScores.svelte';

  type Props = { table: Table; review: Schemas['QuiddlerReview']; round: number };
  let { table, review, round }: Props = $props();
  const score = $derived(review.sheet[round - 1]!);
  const challenges = $derived(review.challenges.filter((each) => each.round === round));
  const nameOf = (seat: number) => nameAt(table, seat);

  function inWords({ challenger, word, struck, points }: Schemas['ChallengeReview']): string {
    const [who, what] = [nameOf(challenger), written(word)];
    return sentences(
      challenger === table.you ? `You challenged ${what}.` : `${who} challenged ${what}.`,
      struck
        ? `It is no word, so its ${points} points count against its player.`
        : `It is a word, so the challenge cost ${points} points.`,
    );
  }
</script>

<h2 aria-live="polite">The scores of round {round}</h2>
{#each challenges as challenge, index (index)}<p>{inWords(challenge)}</p>{/each}
{#key round}
  <RoundScores
    {score}
    seats={table.seats}
    {nameOf}
    you={table.you}
    define={(word) => lookUp(table, word)}
  />
{/key}
<table class="figures small">
  <thead class="soft">
    <tr><td></td><th>Before</th><th>Round</th><th>Total</th></tr>
  </thead>
  <tbody>
    {#each score.lines as line, seat (seat)}
      <tr>
        <th scope="row" class="clipped"><bdi>{nameOf(seat)}</bdi></th>
        <td>{signed(review.scores[round - 2]?.[seat] ?? 0)}</td>
        <td>{line.score < 0 ? signed(line.score) : `+${line.score}`}</td>
        <td><b>{signed(review.scores[round - 1]![seat]!)}</b></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    text-align: right;
  }
  tr > :first-child {
    width: 34%;
    text-align: left;
  }
</style>
