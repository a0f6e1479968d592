<!-- Someone who reads a game's review is still at its table, and goes along to a rematch. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Connection } from '../../tables/connection/connection.svelte';
  import { followRematch } from '../../tables/rematch.svelte';

  let { code }: { code: string } = $props();
  const live = untrack(() => new Connection(code));
  followRematch(live, () => false);
  $effect(() => () => live.close());
</script>
