<!-- Each name has a line to itself, above its rounds, so that any name and any number of players fit. -->
<script lang="ts">
  import { signed } from '../../../app/format';
  import Avatar from '../../../ui/Avatar.svelte';
  import { doubtsAbout } from './doubts';
  import { countedRounds, lineOf, namesOn, totalsOn } from './sheet';
  import { sheet } from './keptSheets.svelte';

  const rounds = $derived(countedRounds(sheet));
  const totals = $derived(totalsOn(sheet));
  const doubts = $derived(rounds.map((round, index) => doubtsAbout(sheet, round, index)));
  const columns = $derived([...Array(sheet.rules.rounds).keys()]);
</script>

<table class="figures">
  <thead>
    <tr>
      {#each columns as index (index)}
        <th scope="col" class="soft" aria-label="Round {index + 1}">R{index + 1}</th>
      {/each}
    </tr>
  </thead>
  {#each namesOn(sheet) as name, seat (seat)}
    <tbody>
      <tr>
        <th scope="rowgroup" colspan={columns.length}>
          <span class="row">
            <Avatar {name} {seat} />
            <span class="grow">
              <bdi>{name}</bdi>
              {#if sheet.starts[seat]}<small class="soft">
                  joined with {signed(sheet.starts[seat])}
                </small>{/if}
              {#if sheet.away[seat]}<small class="soft">has left</small>{/if}
            </span>
            <strong>{signed(totals[seat]!)}</strong>
          </span>
        </th>
      </tr>
      {#if rounds.length}
        <tr>
          {#each columns as index (index)}
            {const line = $derived(rounds[index] && lineOf(rounds[index], seat))}
            {const doubted = $derived(doubts[index]?.some(({ seats }) => seats.includes(seat)))}
            <td class={{ bad: doubted }}>
              {#if line}{signed(line.score)}{doubted ? '?' : ''}{:else if rounds[index]}·<span
                  class="unseen"
                >
                  did not play
                </span>{/if}
            </td>
          {/each}
        </tr>
      {/if}
    </tbody>
  {/each}
</table>
{#each doubts as about, index (index)}
  {#if about.length}
    <p class="bad small">
      <strong>Round {index + 1} does not add up.</strong>
      {about.map(({ text }) => text).join(' ')}
    </p>
  {/if}
{/each}

<style>
  table {
    --avatar: 1.5rem;
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  thead th,
  td {
    padding: 0 0 0.35rem;
    font-size: clamp(14px, 3.7vw, 0.95rem);
    font-weight: 400;
    text-align: center;
  }
  td.bad {
    font-weight: 700;
  }
  tbody {
    border-top: 1px solid var(--line);
  }
  tbody th {
    padding: 0.3rem 0 0.15rem;
    font-weight: 600;
    text-align: left;
  }
  .grow,
  p {
    overflow-wrap: anywhere;
  }
  small {
    display: inline-block;
    font-weight: 400;
  }
  th strong {
    flex: none;
    font-size: 1.25rem;
  }
</style>
