<script lang="ts">
  import type { Connection } from '../table/connection.svelte';
  import Game from './Game.svelte';
  import Puzzle from './Puzzle.svelte';
  import type { Live, LivePuzzle, Options } from './types';

  let { live }: { live: Connection<Options> } = $props();
</script>

{#if live.table.options.daily || live.table.options.drill.length}
  <Puzzle live={live as LivePuzzle} />
{:else}
  <Game live={live as Live} />
{/if}
