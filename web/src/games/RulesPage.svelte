<script lang="ts">
  import { urlOf } from '../app/base';
  import type { GameEntry } from '../tables/game';
  import { playBot } from '../tables/starting';
  import Page from '../ui/page/Page.svelte';
  import TryAgain from '../ui/page/TryAgain.svelte';

  let { game }: { game: GameEntry } = $props();
</script>

<Page title="How to play {game.title}" narrow>
  <h1>How to play {game.title}</h1>
  {#if game.languageNote}<p>{game.languageNote}</p>{/if}
  <a class="button" href={urlOf(`/learn/${game.id}`)}>Learn by playing, in a minute</a>
  {#await game.load() then { Rules }}
    <Rules />
    <button class="button primary large" onclick={() => playBot(game)}> Play now </button>
  {:catch}
    <TryAgain />
  {/await}
</Page>
