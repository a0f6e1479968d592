<!-- In a game over days, once your turn is done: the way to the next game that waits for you. -->
<script lang="ts">
  import { urlOf } from '../../app/base';
  import { HomeFeed, waitingForYou } from '../../app/live/homeFeed.svelte';
  import { showBadge } from '../../app/device/badge';
  import Icon from '../../ui/Icon.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import Banner from './Banner.svelte';

  let { live }: { live: Connection } = $props();
  const feed = new HomeFeed();
  const done = $derived(!live.table.awaited.some((seat) => live.own.includes(seat)));
  let putOff = $state(false);
  const others = $derived(
    feed.value ? waitingForYou(feed.value).filter(({ code }) => code !== live.table.code) : [],
  );

  $effect(() => {
    if (feed.value) showBadge(waitingForYou(feed.value).length);
  });
</script>

{#if done && others[0] && !putOff}
  <Banner
    text="{others.length > 1 ? `${others.length} games wait` : 'Another game waits'} for you."
  >
    <a class="button primary" href={urlOf(`/t/${others[0].code}`)}>Next turn</a>
    <button class="button icon plain" aria-label="Later" onclick={() => (putOff = true)}>
      <Icon name="close" />
    </button>
  </Banner>
{/if}
