<!-- The ways to play a game that its offer has no room for. -->
<script lang="ts">
  import { host } from '../../app/host';
  import { urlOf } from '../../app/base';
  import { newClub } from '../../clubs/newClub';
  import { BOT_LEVELS } from '../../tables/seats';
  import type { GameEntry } from '../../tables/game';
  import { oneScreen, overDays, playBot, playNow, playSomeone } from '../../tables/starting';
  import Sheet from '../../ui/Sheet.svelte';

  type Start = () => Promise<unknown>;
  type Props = {
    game: GameEntry;
    brief: boolean;
    offersSomeone: boolean;
    begin: (start: Start) => unknown;
    onclose: () => void;
  };
  let { game, brief, offersSomeone, begin, onclose }: Props = $props();
</script>

{#snippet way(name: string, about: string, start: Start)}
  <button class="button" onclick={() => begin(start)}>
    {name} <small class="soft">{about}</small>
  </button>
{/snippet}

<Sheet title="More ways to play" {onclose}>
  <div class="ways">
    <h3>With others</h3>
    {#if offersSomeone && !host.device}
      {@render way('Play someone', 'Whoever else is looking', () => playSomeone(game))}
    {/if}
    {#if !brief && game.daysOptions && !host.device}
      {@render way('Play over days', 'Each moves when they like', () => overDays(game))}
    {/if}
    {@render way('One screen', 'Share this device', () => oneScreen(game))}
    {#if !host.device}
      {@render way('A class or club', 'One link, a running score', () => newClub(game))}
    {/if}
  </div>
  <div class="ways">
    <h3>Pick a bot</h3>
    {#each BOT_LEVELS as [level, kind] (level)}
      <button class="button bot" onclick={() => begin(() => playBot(game, level))}>
        <span>{kind}</span>
      </button>
    {/each}
  </div>
  <div class="ways">
    <h3>Alone</h3>
    {#if !brief}
      <a class="button" href={urlOf(`/daily/${game.id}`)}>
        Daily puzzle <small class="soft">The same for everyone</small>
      </a>
      {#if game.usualSolo}
        {const { name, about, options } = $derived(game.usualSolo)}
        {@render way(name, about, () => playNow(game, options))}
      {/if}
    {/if}
    {#each game.solos as solo (solo.name)}
      {@render way(solo.name, solo.about, () => playNow(game, solo.options))}
    {/each}
  </div>
  <div class="ways">
    <h3>With real cards</h3>
    {#each game.tools as tool (tool.id)}
      <a class="button" href={urlOf(`/tools/${game.id}/${tool.id}`)}>
        {tool.name} <small class="soft">{tool.about}</small>
      </a>
    {/each}
  </div>
  <a class="rules row" href={urlOf(`/rules/${game.id}`)}>The rules of {game.title}</a>
</Sheet>

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  h3 {
    width: 100%;
  }
  .button {
    flex: 1 1 8.5rem;
    flex-direction: column;
    gap: 0.15rem;
    align-items: start;
    justify-content: start;
    padding: 0.6rem 0.7rem;
    font-size: 0.95rem;
    text-align: left;
  }
  .bot {
    flex-basis: auto;
    align-items: center;
    justify-content: center;
  }
  .bot span::first-letter {
    text-transform: uppercase;
  }
  small {
    font-size: 0.875rem;
    font-weight: 400;
  }
  .rules {
    min-height: 44px;
  }
</style>
