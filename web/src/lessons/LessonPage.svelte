<script lang="ts">
  import type { GameEntry } from '../tables/game';
  import LazyScreen from '../ui/page/LazyScreen.svelte';

  let { game }: { game: GameEntry } = $props();
</script>

<LazyScreen load={game.lesson} props={{ game }} />
