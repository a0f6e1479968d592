<script lang="ts">
  import { today } from '../../app/dates';
  import { GAMES } from '../../games';
  import type { Club } from '../membership';
  import DailyList from './DailyList.svelte';

  let { club }: { club: Club } = $props();
  // Each poll of the club looks at the calendar again, so the lists turn over at midnight.
  const day = $derived(club && today());
</script>

<section class="panel stack">
  <h2>Today’s puzzles</h2>
  {#key day}
    {#each GAMES as game (game.id)}<DailyList
        {game}
        path="/classes/{club.code}/daily/{game.id}/{day}"
      />{/each}
  {/key}
</section>
