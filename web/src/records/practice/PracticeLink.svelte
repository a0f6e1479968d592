<!-- Shows only when something is due. -->
<script lang="ts">
  import { urlOf } from '../../app/base';
  import type { GameEntry } from '../../tables/game';
  import { standingIn } from './standing';

  let { game }: { game: GameEntry } = $props();
</script>

{#await standingIn(game).catch(() => null) then standing}
  {#if standing?.due}
    <a class="button" href={urlOf(`/practice/${game.id}`)}>
      {game.practice.offer} ({standing.due})
    </a>
  {/if}
{/await}
