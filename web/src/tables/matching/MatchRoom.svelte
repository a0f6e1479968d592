<!-- The waiting room of Play someone. The table runs itself, so there is nothing to set. -->
<script lang="ts">
  import { urlOf } from '../../app/base';
  import { onChange } from '../../app/changes.svelte';
  import { play } from '../../app/browser/sounds';
  import { once } from '../../app/once';
  import { go, route } from '../../app/router.svelte';
  import { me } from '../../people/me.svelte';
  import NameField from '../../people/NameField.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import { secondsLeft } from '../connection/serverTime';
  import type { GameEntry, GameParts } from '../game';
  import { playBot, playSomeone } from '../starting';
  import { waiting } from './waiting';

  let { live, game, parts }: { live: Connection; game: GameEntry; parts: GameParts } = $props();
  const table = $derived(live.table);
  const rival = $derived(table.seats.find((seat) => seat.player !== me.id));
  const seated = $derived(table.you !== null);

  // They were moved to a table at which someone was waiting.
  onChange(
    () => table.rematch,
    (next) => next && go(`/t/${next}`, { replace: true }),
  );
  onChange(
    () => Boolean(table.starts_at),
    (counting) => counting && play('turn'),
  );

  const stepOut = once(async () => {
    if (await live.ask(`/seats/${table.you}`, undefined, 'DELETE')) go('/');
  });

  async function playBotMeanwhile() {
    const { code } = table;
    await playBot(game);
    if (route.path !== `/t/${code}`) waiting.code = code;
  }
</script>

<section class="felt lead stack" aria-label="Play someone">
  <div class="cover" aria-hidden="true"><game.Cover /></div>
  <div class="news" role="status">
    {#if live.lost}
      <h1>Connection lost. Reconnecting…</h1>
    {:else if !seated}
      <h1>You are not waiting here</h1>
    {:else if rival}
      <h1>You play <bdi>{rival.name}</bdi></h1>
    {:else}
      <h1>Looking for someone…</h1>
    {/if}
  </div>
  <!-- One height for all that it may hold, so that Step out never moves. -->
  <div class="middle">
    {#if seated && table.starts_at}
      <p role="timer">
        <span class="headline figures">{secondsLeft(live, table.starts_at)}</span>
        The cards are dealt at zero.
      </p>
    {:else if seated}
      <button class="button primary large" onclick={playBotMeanwhile}>Play a bot meanwhile</button>
      <p class="soft small">You are called if someone comes within ten minutes.</p>
    {:else}
      <button class="button primary large" onclick={() => playSomeone(game)}>Play someone</button>
    {/if}
  </div>
  {#if seated}
    <button class="button" onclick={stepOut}>Step out</button>
  {:else}
    <a class="button" href={urlOf('/')}>Go home</a>
  {/if}
  <NameField />
  <p class="soft small">
    A rated game that anyone can watch. It makes your profile public, unless you have hidden it.
  </p>
  <p class="soft small">{parts.describe(table.options).join(' ')}</p>
</section>

<style>
  section {
    text-align: center;
  }
  .cover {
    justify-self: center;
    width: min(12rem, 18vh);
  }
  .news,
  .middle {
    display: grid;
    gap: 0.4rem;
    align-content: center;
  }
  .news {
    min-height: 3.5rem;
  }
  h1 {
    max-height: 2.3em;
    font-size: 1.5rem;
    overflow-wrap: anywhere;
  }
  bdi {
    display: inline-block;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
    white-space: nowrap;
  }
  .middle {
    min-height: 6.6rem;
  }
  .headline {
    display: block;
  }
</style>
