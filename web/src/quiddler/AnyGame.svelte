<script lang="ts">
  import type { Connection } from '../table/connection.svelte';
  import Game from './Game.svelte';
  import Solitaire from './Solitaire.svelte';
  import type { Live, LiveSolitaire, Options } from './types';

  let { live }: { live: Connection<Options> } = $props();
</script>

{#if live.table.options.solitaire}
  <Solitaire live={live as LiveSolitaire} />
{:else}
  <Game live={live as Live} />
{/if}
