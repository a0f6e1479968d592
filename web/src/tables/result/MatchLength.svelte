<!-- The host's choice of how many wins take the match. -->
<script lang="ts">
  import { plural } from '../../app/languages/words';
  import Choice from '../../ui/fields/Choice.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import { lengthsToOffer } from './match';

  let { live }: { live: Connection } = $props();
  const { match, rematch } = $derived(live.table);
  // Shown at once, and put back if the server says no.
  let length = $derived(match?.first_to ?? null);

  async function choose(first_to: number | null) {
    length = first_to;
    if (!(await live.ask('/match', { first_to }, 'PUT'))) length = match?.first_to ?? null;
  }
</script>

{#if match && match.winner === null && !rematch && live.actsAsHost && lengthsToOffer(match).length}
  <div>
    <Choice
      label="Match"
      choices={[
        [null, 'Just keep score'],
        ...lengthsToOffer(match).map((wins): [number, string] => [
          wins,
          plural(wins, 'First to # win', 'First to # wins'),
        ]),
      ]}
      bind:value={() => length, choose}
    />
  </div>
{/if}

<style>
  div {
    text-align: left;
  }
</style>
