<script lang="ts">
  import { GAMES } from '../games';
  import GameOffer from './GameOffer.svelte';
  import JoinByCode from './JoinByCode.svelte';
  import LessonOffer from './LessonOffer.svelte';
  import Page from './Page.svelte';
  import RealCards from './RealCards.svelte';
  import UnfinishedGames from './UnfinishedGames.svelte';
</script>

<Page>
  <h1 class="unseen">Tercet: a card table for you and your friends</h1>
  <LessonOffer />
  <UnfinishedGames />
  <div class="columns">
    {#each GAMES as game (game.id)}<GameOffer {game} />{/each}
  </div>
  <JoinByCode />
  <RealCards />
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 1rem;
  }
</style>
