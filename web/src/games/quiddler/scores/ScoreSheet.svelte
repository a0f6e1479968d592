<script lang="ts">
  import { signed } from '../../../app/format';
  import type { RoundScore } from '../types';

  let { names, sheet }: { names: string[]; sheet: RoundScore[] } = $props();
  const total = (seat: number) => sheet.reduce((sum, round) => sum + round.lines[seat]!.score, 0);
  const crowded = $derived(names.length > 4);
</script>

{#if sheet.length}
  <table class={['figures', { crowded }]}>
    <thead>
      <tr>
        <th scope="col" class="round"><span class="unseen">Round</span></th>
        {#each names as name, seat (seat)}<th scope="col" class="name">
            <bdi class={{ clipped: crowded }}>{name}</bdi>
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each sheet as round, index (index)}
        <tr>
          <th scope="row" class="soft">{index + 1}</th>
          {#each round.lines as line, seat (seat)}<td>{signed(line.score)}</td>{/each}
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
{:else}
  <p class="soft small centred">Each round’s scores are written here.</p>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: min(0.92rem, 5vw);
    text-align: right;
  }
  .crowded {
    font-size: min(0.75rem, 3.4vw);
  }
  .name {
    overflow-wrap: anywhere;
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
