<!-- The table of standings. A phone shows the figures that matter, and the rest under the name. -->
<script lang="ts">
  import { duration, signed } from '../../app/format';
  import { plural } from '../../app/languages/words';
  import { me } from '../../people/me.svelte';
  import type { Schemas } from '../../app/types';
  import { pointsFigure } from '../rounds/games';
  import { whyAhead } from './rows';

  const ROUNDS_SHOWN = 8;

  type Standing = Schemas['StandingInfo'];
  let { standings }: { standings: Standing[] } = $props();
  const timed = $derived(standings.some(({ seconds }) => seconds !== null));
  const rounds = $derived([...(standings[0]?.by_round.keys() ?? [])].slice(-ROUNDS_SHOWN));

  const roundPoints = (points?: number | null) => (points == null ? '–' : pointsFigure(points));
  const notes = ({ byes, absences, removed }: Standing) =>
    [
      byes && plural(byes, '# bye', '# byes'),
      absences && plural(absences, '# absence', '# absences'),
      removed && 'has left',
    ]
      .filter(Boolean)
      .join(' · ');
</script>

<table class="figures" aria-label="Standings">
  <thead>
    <tr class="soft small">
      <th scope="col"><span class="unseen">Rank</span></th>
      <th scope="col" class="name">Player</th>
      {#each rounds as round (round)}<th scope="col" class="wide">R{round + 1}</th>{/each}
      <th scope="col" class="wide">Played</th>
      <th scope="col" class="wide">Wins</th>
      <th scope="col" class="wide">Rivals</th>
      <th scope="col" class="wide">Score</th>
      {#if timed}<th scope="col" class="wide">Time</th>{/if}
      <th scope="col">Points</th>
    </tr>
  </thead>
  <tbody>
    {#each standings as each, index (each.player)}
      {const why = $derived(whyAhead(each, standings[index + 1]))}
      {const time = $derived(each.seconds === null ? '' : duration(each.seconds))}
      <tr class={{ you: each.player === me.id }}>
        <td><span class="rank rank-{each.points ? each.rank : 0}">{each.rank}</span></td>
        <th scope="row" class="name">
          <bdi>{each.name}</bdi>
          {#if notes(each)}<small class="soft">{notes(each)}</small>{/if}
          <small class="soft narrow">
            {`${each.played} played`} · {plural(each.wins, '# win', '# wins')}{time && ` · ${time}`}
          </small>
          {#if why}<small class="soft why">{why}</small>{/if}
        </th>
        {#each rounds as round (round)}
          <td class="wide soft">{roundPoints(each.by_round[round])}</td>
        {/each}
        <td class="wide">{each.played}</td>
        <td class="wide">{each.wins}</td>
        <td class="wide">{pointsFigure(each.rivals_points)}</td>
        <td class="wide">{signed(each.score)}</td>
        {#if timed}<td class="wide">{time || '–'}</td>{/if}
        <td class="points">{pointsFigure(each.points)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.35rem 0.45rem;
    font-weight: 400;
    text-align: right;
    white-space: nowrap;
  }
  tbody tr {
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
  .you {
    background: var(--raised);
  }
  .name {
    width: 100%;
    line-height: 1.25;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  bdi {
    font-weight: 600;
  }
  small {
    display: inline-block;
  }
  .why,
  .narrow {
    display: block;
  }
  .rank {
    display: grid;
    place-content: center;
    min-width: 1.9em;
    height: 1.9em;
    border-radius: 1em;
    font-weight: 600;
  }
  .rank-1,
  .rank-2,
  .rank-3 {
    background: var(--gold);
    color: var(--on-gold);
  }
  .rank-2 {
    background: #d8dfe2;
  }
  .rank-3 {
    background: #e6b088;
  }
  .points {
    color: var(--accent);
    font: 600 1.35em var(--display);
  }
  .wide {
    display: none;
  }
  @media print, (min-width: 48em) {
    .wide {
      display: table-cell;
    }
    .narrow {
      display: none;
    }
  }
  @media print {
    table {
      font-size: 10pt;
    }
    th,
    td {
      padding: 1pt 3pt;
    }
    .you {
      background: none;
    }
  }
</style>
