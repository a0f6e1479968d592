<script lang="ts">
  import { untrack } from 'svelte';
  import { urlOf } from '../app/base';
  import { onChange } from '../app/changes.svelte';
  import { me } from '../people/me.svelte';
  import NextRound from '../clubs/events/NextRound.svelte';
  import { gameCalled } from '../games';
  import { Chat, provideChat } from './chat/chat.svelte';
  import { Connection } from './connection/connection.svelte';
  import { provideGame } from './game';
  import BigWaitingRoom from './lobby/BigWaitingRoom.svelte';
  import WaitingRoom from './lobby/WaitingRoom.svelte';
  import MatchRoom from './matching/MatchRoom.svelte';
  import { waiting } from './matching/waiting';
  import { followRematch } from './rematch.svelte';
  import { isOverDays } from './starting';
  import { provideAfterwards } from './result/afterwards';
  import Notice from '../ui/page/Notice.svelte';
  import Page from '../ui/page/Page.svelte';
  import AfterTheResult from '../days/AfterTheResult.svelte';

  let { code, bigScreen = false }: { code: string; bigScreen?: boolean } = $props();
  const live = untrack(() => new Connection(code, bigScreen));
  provideChat(new Chat(live));
  const game = $derived(gameCalled(live.loaded?.game));
  provideGame(() => game!);
  provideAfterwards(AfterTheResult);

  $effect(() => () => live.close());

  $effect(() => {
    document.documentElement.classList.toggle('big-screen', bigScreen);
    return () => document.documentElement.classList.remove('big-screen');
  });

  // With several servers, the table's own server learns a new name only from a request to it.
  onChange(
    () => me.name,
    () => live.ask('', undefined, 'GET'),
  );

  // Back at that table, in this tab or another, nothing must step out for them.
  untrack(() => {
    if (waiting.code === code) waiting.code = '';
  });
  followRematch(live, () => isOverDays(game!, live.table));
</script>

{#if live.refusal}
  <Notice title="No way in">
    <p>{live.refusal}</p>
    <a class="button primary" href={urlOf('/')}>Go home</a>
  </Notice>
{:else if !game}
  <Notice title={live.lost ? 'No connection. Trying again…' : 'Finding your table…'} waiting>
    {#if live.lost}<a class="button" href={urlOf('/')}>Go home</a>{/if}
  </Notice>
{:else}
  {#await game.load()}
    <Notice title="Shuffling…" waiting />
  {:then parts}
    {#if live.table.status === 'waiting' && bigScreen}
      <BigWaitingRoom {live} {game} />
    {:else if live.table.status === 'waiting' && live.table.matched}
      <Page title="Play someone" narrow><MatchRoom {live} {game} {parts} /></Page>
    {:else if live.table.status === 'waiting'}
      <Page title="Table {live.table.code}"><WaitingRoom {live} {game} {parts} /></Page>
    {:else}
      <parts.Game {live} />
      {#if live.table.club && live.table.result && (live.table.you !== null || bigScreen)}
        <NextRound code={live.table.club} watched={bigScreen ? live.table.seats : undefined} />
      {/if}
    {/if}
  {:catch}
    <Notice title="The game did not load">
      <button class="button primary" onclick={() => location.reload()}>Try again</button>
      <a class="button" href={urlOf('/')}>Go home</a>
    </Notice>
  {/await}
{/if}
