<script lang="ts">
  import { HomeFeed, waitingForYou } from '../../app/live/homeFeed.svelte';
  import { me, ownName } from '../../people/me.svelte';
  import { GAMES } from '../../games';
  import { showBadge } from '../../app/device/badge';
  import ForgetMeButton from '../../people/ForgetMeButton.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Page from '../../ui/page/Page.svelte';
  import TryAgain from '../../ui/page/TryAgain.svelte';
  import GameOffer from './GameOffer.svelte';
  import JoinByCode from './JoinByCode.svelte';
  import ProxyAdvice from './ProxyAdvice.svelte';
  import PublicTables from './PublicTables.svelte';

  const feed = new HomeFeed();
  const hasPlayed = $derived.by(() => {
    const { games, challenges, classes } = feed.value ?? {};
    const parts = [...Object.values({ ...games, ...challenges }), classes];
    return parts.some((part) => Array.isArray(part) && part.length);
  });
  let yours = $state.raw<typeof import('./yours')>();
  let codeMissing = $state(false);
  /** The ways to begin wait for the games above them, or they would move under a finger. */
  let settled = $state(false);

  $effect(() => {
    if (!hasPlayed) return void (settled ||= Boolean(feed.value ?? feed.refusal));
    import('./yours')
      .then(
        (loaded) => (yours = loaded),
        () => (codeMissing = true),
      )
      .finally(() => (settled = true));
  });

  $effect(() => {
    if (feed.value) showBadge(waitingForYou(feed.value).length);
  });
</script>

<Page>
  <h1 class="unseen">Tercet: a card table for you and your friends</h1>
  {#if me.school || me.shared}
    <div class="row wrap centred">
      <span>You are <strong>{ownName()}</strong>.</span>
      <ForgetMeButton />
    </div>
  {/if}
  {#if feed.refusal}<TryAgain message={feed.refusal.message} retry={() => feed.refresh()} />{/if}
  {#if yours}<yours.YourGames {feed} />{:else if codeMissing}<TryAgain />{/if}
  {#if settled}
    <JoinByCode />
    <div class="side-by-side">
      {#each GAMES as game (game.id)}<GameOffer {game} brief={hasPlayed} />{/each}
    </div>
    {#if !me.school}
      <div class="panel folds">
        <Fold title="Public tables and leaders"><PublicTables /></Fold>
      </div>
    {/if}
    {#if yours}<yours.Reminders {feed} />{/if}
    {#if me.proxy_advice.length}<ProxyAdvice />{/if}
  {/if}
</Page>
