<!-- Everyone's wins at this table and those that it follows. -->
<script lang="ts">
  import type { Table } from '../../app/types';
  import Face from '../faces/Face.svelte';
  import { hasTally, tallyHeading, tallyRows } from './match';

  let { table }: { table: Table } = $props();
  const { match, seats, status } = $derived(table);
</script>

{#if match && hasTally(match, status)}
  <div class="tally" role="group" aria-label="Wins so far">
    <p class="soft">{tallyHeading(match)}</p>
    {#if match.games}
      <ol class="row wrap">
        {#each tallyRows(match, seats) as { name, seat, wins } (seat)}
          <li class={['row', { won: seat === match.winner }]}>
            <Face seat={seats[seat]!} index={seat} />
            <bdi class="clipped">{name}</bdi>
            <strong class="figures">{wins}</strong>
          </li>
        {/each}
      </ol>
    {/if}
  </div>
{/if}

<style>
  .tally {
    --avatar: 1.5em;
    display: grid;
    grid-template-columns: 100%;
    gap: 0.3em;
    max-width: 100%;
  }
  /* On the result, a rule parts the match from this game's scores. */
  :global(.overlay) .tally {
    padding-top: 0.6em;
    border-top: 1px solid var(--line);
  }
  ol {
    gap: 0.35em;
    justify-content: var(--tally-alignment, center);
  }
  li {
    gap: 0.4em;
    max-width: 100%;
    padding: 0.15em 0.7em 0.15em 0.3em;
    border: 2px solid transparent;
    border-radius: 2em;
    background: var(--raised);
  }
  .won {
    border-color: currentColor;
    font-weight: 600;
  }
  strong {
    flex: none;
    padding-left: 0.45em;
    border-left: 1px solid var(--line);
    font-size: 1.25em;
  }
</style>
