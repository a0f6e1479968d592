<script lang="ts">
  import type { Connection } from '../../../tables/connection/connection.svelte';
  import { isPuzzle } from '../rules/combinations';
  import { provideTable } from '../rules/tableHere';
  import type { Live, LivePuzzle, Options } from '../types';
  import Game from './Game.svelte';
  import Puzzle from './Puzzle.svelte';

  let { live }: { live: Connection<Options> } = $props();
  provideTable(() => live.table);
</script>

{#if isPuzzle(live.table.options)}
  <Puzzle live={live as LivePuzzle} />
{:else}
  <Game live={live as Live} />
{/if}
