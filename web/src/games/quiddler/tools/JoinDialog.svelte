<script lang="ts">
  import { signed } from '../../../app/format';
  import { NAME_CHARACTERS, roomFor } from '../../../app/limits';
  import Choice from '../../../ui/fields/Choice.svelte';
  import Dialog from '../../../ui/Sheet.svelte';
  import { stillPlaying, totalsOn } from './sheet';
  import { sheet } from './keptSheets.svelte';
  import { join } from './sheet.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let name = $state('');
  let start = $state<'zero' | 'lowest'>('zero');

  const lowest = $derived(Math.min(...stillPlaying(sheet).map((seat) => totalsOn(sheet)[seat]!)));
  const points = $derived(start === 'lowest' ? lowest : 0);
</script>

<Dialog title="Someone joins" {onclose}>
  <input
    aria-label="Their name"
    placeholder="Their name"
    maxlength={roomFor(NAME_CHARACTERS)}
    autocomplete="off"
    bind:value={name}
  />
  {#if lowest}
    <Choice
      label="Starts with"
      choices={[
        ['zero', 'No points'],
        ['lowest', 'The lowest total'],
      ]}
      bind:value={start}
    />
  {/if}
  <p>They play from round {sheet.rounds.length + 1}, and start with a total of {signed(points)}.</p>
  <button class="button primary large" onclick={() => (join(name, points), onclose())}>
    Add them
  </button>
</Dialog>
