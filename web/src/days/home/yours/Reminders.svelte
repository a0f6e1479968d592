<!-- Offers notices and a personal link, to those who would miss them. -->
<script lang="ts">
  import { waitingForYou, type HomeFeed } from '../../../app/live/homeFeed.svelte';
  import TellMe from '../../notices/TellMe.svelte';
  import KeepProfile from '../../../people/KeepProfile.svelte';

  let { feed }: { feed: HomeFeed } = $props();
  const home = $derived(feed.value!);
  const unfinished = $derived([...waitingForYou(home), ...home.games.their_turn]);
  const playsOverDays = $derived(unfinished.some((game) => !game.live));
</script>

{#if playsOverDays}<TellMe />{/if}
{#if playsOverDays || home.challenges.rivals.length}<KeepProfile />{/if}
