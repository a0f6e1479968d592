<script lang="ts">
  import { signed } from '../../../app/format';
  import type { RoundScore } from '../types';

  /** `rounds` leaves a blank line for each round still to come. */
  type Props = { names: string[]; sheet: RoundScore[]; rounds?: number };
  let { names, sheet, rounds = 0 }: Props = $props();
  const total = (seat: number) => sheet.reduce((sum, round) => sum + round.lines[seat]!.score, 0);
  const crowded = $derived(names.length > 4);
</script>

<table class={['figures', { crowded }]}>
  <thead>
    <tr>
      <th scope="col" class="round"><span class="unseen">Round</span></th>
      {#each names as name, seat (seat)}<th scope="col" class="name">
          <bdi class="clipped">{name}</bdi>
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each { length: Math.max(rounds, sheet.length) }, index (index)}
      <tr>
        <th scope="row" class="soft">{index + 1}</th>
        {#each names.keys() as seat (seat)}
          {const line = $derived(sheet[index]?.lines[seat])}
          <td>{line ? signed(line.score) : ''}</td>{/each}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row"><span class="unseen">Total</span></th>
      {#each names.keys() as seat (seat)}<td>{signed(total(seat))}</td>{/each}
    </tr>
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: clamp(14px, 5vw, 0.95rem);
    text-align: right;
  }
  .crowded {
    font-size: clamp(14px, 3.4vw, 0.75rem);
    letter-spacing: -0.05em;
  }
  bdi {
    display: block;
  }
  .crowded :is(th, td) {
    padding-inline: 0;
  }
  .crowded .round {
    width: 0.7em;
  }
  .crowded .name {
    vertical-align: bottom;
  }
  .crowded bdi {
    display: inline-block;
    max-height: 7em;
    line-height: 1.2;
    writing-mode: vertical-rl;
  }
  th,
  td {
    padding: 0.2rem 0.15rem;
  }
  tbody th {
    font-weight: 400;
    text-align: left;
  }
  .round {
    width: 1.1rem;
  }
  tbody {
    border-block: 1px solid var(--line);
  }
  tfoot {
    font-weight: 700;
  }
</style>
