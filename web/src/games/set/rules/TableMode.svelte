<!-- The picture of a table's mode, unless it is the usual game. -->
<script lang="ts">
  import type { Options } from '../types';
  import ModePicture from './ModePicture.svelte';

  let { options }: { options: Options } = $props();
</script>

{#if options.mode !== 'classic'}<ModePicture name={options.mode} />{/if}
