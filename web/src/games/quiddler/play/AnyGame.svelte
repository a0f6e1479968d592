<script lang="ts">
  import type { Connection } from '../../../tables/connection/connection.svelte';
  import Solitaire from '../solitaire/Solitaire.svelte';
  import type { Live, LiveSolitaire, Options } from '../types';
  import Game from './Game.svelte';

  let { live }: { live: Connection<Options> } = $props();
</script>

{#if live.table.options.solitaire}
  <Solitaire live={live as LiveSolitaire} />
{:else}
  <Game live={live as Live} />
{/if}
