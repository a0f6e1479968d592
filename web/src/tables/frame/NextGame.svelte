<!-- In a game over days, once your turn is done: the way to the next game that waits for you. -->
<script lang="ts">
  import { urlOf } from '../../app/base';
  import { HomeFeed, waitingForYou } from '../../app/live/homeFeed.svelte';
  import { showBadge } from '../../app/browser/badge';
  import type { Connection } from '../connection/connection.svelte';
  import MuteButton from './MuteButton.svelte';

  let { live }: { live: Connection } = $props();
  const feed = new HomeFeed();
  const done = $derived(!live.table.awaited.some((seat) => live.own.includes(seat)));
  const others = $derived(
    feed.value ? waitingForYou(feed.value).filter(({ code }) => code !== live.table.code) : [],
  );

  $effect(() => {
    if (feed.value) showBadge(waitingForYou(feed.value).length);
  });
</script>

<!-- It borrows the mute button's place, so that nothing moves when it comes. -->
{#if done && others[0]}
  <a class="button compact primary" href={urlOf(`/t/${others[0].code}`)}> Next turn </a>
{:else}
  <MuteButton />
{/if}

<style>
  a.button {
    flex: none;
    width: min-content;
    min-width: 46px;
    height: 44px;
    padding: 0 3px;
    font-size: 14px;
    line-height: 1.1;
    text-align: center;
    white-space: normal;
  }
</style>
