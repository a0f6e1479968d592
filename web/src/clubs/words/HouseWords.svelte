<!-- Each game that has words brings its own section. -->
<script lang="ts">
  import type { Schemas } from '../../app/types';
  import { GAMES } from '../../games';

  let { club }: { club: Schemas['ClubInfo'] } = $props();
</script>

{#each GAMES as game (game.id)}
  {#if game.houseWords}
    {#await game.houseWords() then { default: Words }}
      <Words club={club.code} leads={club.leading} />
    {:catch}
      <p class="bad">The house words could not be loaded. Reload the page.</p>
    {/await}
  {/if}
{/each}
