<script lang="ts">
  import { Followed } from '../../app/live/followed.svelte';
  import type { Schemas } from '../../app/types';
  import { HomeFeed, waitingForYou } from '../../app/live/homeFeed.svelte';
  import { host } from '../../app/host';
  import { me, ownName } from '../../people/me.svelte';
  import { GAMES } from '../../games';
  import { showBadge } from '../../app/browser/badge';
  import ForgetMeButton from '../../people/ForgetMeButton.svelte';
  import Page from '../../ui/page/Page.svelte';
  import TryAgain from '../../ui/page/TryAgain.svelte';
  import GameOffer from './GameOffer.svelte';
  import JoinByCode from './JoinByCode.svelte';
  import Lobby from './Lobby.svelte';

  const feed = new HomeFeed();
  const hasPlayed = $derived.by(() => {
    const { games, challenges, classes, played } = feed.value ?? {};
    const parts = [...Object.values({ ...games, ...challenges }), classes, played];
    return parts.some((part) => Array.isArray(part) && part.length);
  });
  const lobby =
    me.school || host.device ? undefined : new Followed<Schemas['PublicTable'][]>(() => '/tables');
  let yours = $state.raw<typeof import('./yours')>();
  let codeMissing = $state(false);
  /** Everything waits for what may come above it, or it would move under a finger. */
  let layout = $state.raw<{ lobbyLeads: boolean }>();

  $effect(() => {
    if (!hasPlayed) return;
    import('./yours').then(
      (loaded) => (yours = loaded),
      () => (codeMissing = true),
    );
  });

  $effect(() => {
    const answered = [feed, lobby].every((each) => !each || each.value || each.refusal);
    if (answered && (!hasPlayed || yours || codeMissing)) {
      layout ??= { lobbyLeads: Boolean(lobby?.value?.length) };
    }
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
  <host.Note place="top" />
  {#if feed.refusal}<TryAgain message={feed.refusal.message} retry={() => feed.refresh()} />{/if}
  {#if layout}
    {#if yours}
      <yours.YourGames {feed}><yours.Today /></yours.YourGames>
    {:else if codeMissing}
      <TryAgain />
    {/if}
    {#if lobby && layout.lobbyLeads}<Lobby tables={lobby} leading />{/if}
    {#if !hasPlayed && !host.device}<JoinByCode />{/if}
    <div class="side-by-side">
      {#each GAMES as game (game.id)}<GameOffer
          {game}
          brief={hasPlayed}
          played={Boolean(feed.value?.played.includes(game.id))}
        />{/each}
    </div>
    {#if hasPlayed && !host.device}<JoinByCode />{/if}
    {#if lobby && !layout.lobbyLeads}<Lobby tables={lobby} />{/if}
    {#if yours}<yours.Reminders {feed} />{/if}
    {#if me.proxy_mistakes.length}
      {#await import('./ProxyAdvice.svelte') then { default: ProxyAdvice }}<ProxyAdvice />{/await}
    {/if}
    {#if host.device}<host.device.HomeFoot />{/if}
    <host.Note place="foot" />
  {/if}
</Page>
