<!-- What someone who is not a member sees. A closed club shows nothing of itself. -->
<script lang="ts">
  import { attempt, request } from '../app/api';
  import { urlOf } from '../app/base';
  import { saveName } from '../people/me.svelte';
  import { once } from '../app/once';
  import { gameCalled } from '../games';
  import ForgetMeButton from '../people/ForgetMeButton.svelte';
  import NameField from '../people/NameField.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Club } from './membership';
  import ReportInClub from './ReportInClub.svelte';

  interface Props {
    code: string;
    club?: Club;
    asked: boolean;
    before?: 'member' | 'asked';
    refresh: () => Promise<void>;
  }
  let { code, club, asked, before, refresh }: Props = $props();
  const game = $derived(gameCalled(club?.game));

  const join = once(async () => {
    if (await saveName()) await attempt(() => request('POST', `/classes/${code}/pupils`));
    await refresh();
  });
</script>

<section class="felt lead stack">
  <div class={game ? 'cover' : 'lock'} aria-hidden="true">
    {#if game}<game.Cover />{:else}<Icon name="lock" />{/if}
  </div>
  <h1 class="centred">
    {#if asked}
      You’ve knocked
    {:else if club}
      <bdi>{club.name || `${game?.title} with your club`}</bdi>
    {:else}
      A club for its members
    {/if}
  </h1>
  <p class="soft centred" role="status">
    {#if asked}
      The club opens here as soon as a leader lets you in. You can also come back later.
    {:else if before === 'member'}
      You are no longer in this club.
    {:else if before === 'asked'}
      A leader did not let you in. Check that they would know you by this name.
    {:else}
      {club ? 'Join once, and it stays on your home page.' : 'Ask, and a leader can let you in.'}
    {/if}
  </p>
  <div class="row wrap">
    <div class="grow roomy"><NameField /></div>
    <ForgetMeButton />
  </div>
  {#if !asked}
    <button class="button primary large" onclick={join}>
      {club ? 'Join the club' : 'Ask to join'}
    </button>
  {/if}
  {#if asked || before}<a class="button" href={urlOf('/')}>Go home</a>{/if}
</section>
<p class="soft small centred">
  Already a member? Scan your card, or <a href={urlOf(`/move?next=/c/${code}`)}>sign in</a>, and
  your results stay yours.
</p>
{#if club}<ReportInClub {club} />{/if}

<style>
  .cover {
    width: min(13rem, 55%);
    margin: auto;
  }
  .lock {
    margin: auto;
    color: var(--gold);
    font-size: 2.6rem;
    line-height: 1;
  }
  h1 {
    overflow-wrap: anywhere;
  }
</style>
