<script lang="ts">
  import type { GameEntry } from '../table/game';
  import Later from '../ui/Later.svelte';

  let { game }: { game: GameEntry } = $props();
</script>

<Later load={game.lesson} props={{ game }} />
