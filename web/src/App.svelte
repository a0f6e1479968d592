<script lang="ts">
  import { answer, openQuestion } from './app/askFirst.svelte';
  import { urlOf } from './app/base';
  import { onChange } from './app/changes.svelte';
  import { host } from './app/host';
  import { CLUB_CODE_PREFIX } from './app/limits';
  import { me, openSession } from './people/me.svelte';
  import SharedDevice from './people/SharedDevice.svelte';
  import SignedOut from './people/SignedOut.svelte';
  import { route } from './app/router.svelte';
  import { settings, themeInUse } from './app/settings';
  import { signedOut } from './app/signedOut.svelte';
  import { gameCalled, GAMES } from './games';
  import GameSettings from './games/GameSettings.svelte';
  import HomePage from './days/home/HomePage.svelte';
  import KeepSubscribed from './days/notices/KeepSubscribed.svelte';
  import TableCalls from './tables/calls/TableCalls.svelte';
  import { waiting } from './tables/matching/waiting';
  import LazyScreen from './ui/page/LazyScreen.svelte';
  import Notice from './ui/page/Notice.svelte';
  import { provideSite } from './ui/page/site';
  import Question from './ui/Question.svelte';
  import Toast from './ui/Toast.svelte';

  provideSite({ gameTitles: GAMES.map((each) => each.title), GameSettings });

  const tablePage = () => import('./tables/TablePage.svelte');

  const [, screen, subject, detail] = $derived(route.path.split('/'));
  const game = $derived(gameCalled(subject));
  const tool = $derived(game?.tools.find((each) => each.id === detail));
  // The operator need not be a player, and a device opens its own session.
  const forOperator = route.path === '/operator' && !host.device;
  let session = $state(forOperator || host.device ? undefined : openSession());

  const question = $derived(openQuestion());

  // A question is about the screen that asked it.
  onChange(
    () => route.path,
    () => answer(false),
  );

  onChange(
    () => me.id,
    () => GAMES.forEach((each) => each.sessionOpened?.()),
  );

  // Otherwise a player who is banned while here would keep screens on which nothing works.
  onChange(
    () => signedOut.banned,
    () => me.id && (session = openSession()),
  );

  $effect.pre(() => {
    document.documentElement.dataset.theme = themeInUse();
    document.documentElement.classList.toggle('large', settings.large);
  });
</script>

{#if forOperator}
  <LazyScreen load={() => import('./moderation/operator/OperatorPage.svelte')} props={{}} />
{:else}
  {#await session}
    <Notice title="Shuffling…" waiting />
  {:then}
    {#if !signedOut.noticed}<TableCalls />{/if}
    {#if me.shared}<SharedDevice />{/if}
    {#if !me.shared && !host.device}<KeepSubscribed />{/if}
    {#key waiting.code}
      {#if waiting.code}
        {#await import('./tables/matching/StillWaiting.svelte') then { default: StillWaiting }}
          <StillWaiting code={waiting.code} />
        {/await}
      {/if}
    {/key}
    {#key route.path}
      {#if signedOut.noticed && screen !== 'move' && screen !== 'email'}
        <SignedOut />
      {:else if !screen}
        <HomePage />
      {:else if host.device && !host.device.shows(screen)}
        <host.device.Elsewhere {screen} />
      {:else if screen === 't' && subject}
        <LazyScreen load={tablePage} props={{ code: subject }} />
      {:else if screen === 'tv' && subject?.toUpperCase().startsWith(CLUB_CODE_PREFIX)}
        <LazyScreen
          load={() => import('./clubs/screen/BigScreen.svelte')}
          props={{ code: subject }}
        />
      {:else if screen === 'tv' && subject}
        <LazyScreen load={tablePage} props={{ code: subject, bigScreen: true }} />
      {:else if screen === 'c' && subject}
        <LazyScreen load={() => import('./clubs/ClubPage.svelte')} props={{ code: subject }} />
      {:else if screen === 'leaders' && game}
        <LazyScreen load={() => import('./records/lists/LeadersPage.svelte')} props={{ game }} />
      {:else if screen === 'rules' && game}
        <LazyScreen load={() => import('./games/RulesPage.svelte')} props={{ game }} />
      {:else if screen === 'learn' && game}
        <LazyScreen load={() => import('./lessons/LessonPage.svelte')} props={{ game }} />
      {:else if screen === 'practice' && game}
        <LazyScreen load={game.practice.load} props={{ game }} />
      {:else if screen === 'review' && subject}
        <LazyScreen
          load={() => import('./records/review/ReviewPage.svelte')}
          props={{ code: subject }}
        />
      {:else if screen === 'daily' && game}
        <LazyScreen load={() => import('./records/lists/DailyPage.svelte')} props={{ game }} />
      {:else if screen === 'tools' && tool}
        <LazyScreen load={tool.load} props={{}} />
      {:else if screen === 'profile'}
        <LazyScreen load={() => import('./records/profile/ProfilePage.svelte')} props={{}} />
      {:else if screen === 'p' && subject}
        <LazyScreen
          load={() => import('./records/profile/PublicProfilePage.svelte')}
          props={{ player: subject }}
        />
      {:else if screen === 'replay' && subject}
        <LazyScreen
          load={() => import('./records/review/ReplayPage.svelte')}
          props={{ player: subject }}
        />
      {:else if screen === 'move'}
        <LazyScreen load={() => import('./people/MovePage.svelte')} props={{}} />
      {:else if screen === 'email' && (subject === 'confirm' || subject === 'unsubscribe')}
        <LazyScreen load={() => import('./people/EmailPage.svelte')} props={{ action: subject }} />
      {:else if screen === 'deal' && subject}
        <LazyScreen
          load={() => import('./records/review/DealPage.svelte')}
          props={{ code: subject }}
        />
      {:else}
        <Notice title="There is nothing here">
          <a class="button primary" href={urlOf('/')}>Go home</a>
        </Notice>
      {/if}
    {/key}
  {:catch error}
    {#if error.code === 'banned' || error.code?.startsWith('invitation_')}
      <LazyScreen load={() => import('./people/Uninvited.svelte')} props={{ refusal: error }} />
    {:else}
      <Notice title={error.status === 403 ? 'No way in' : 'No connection'}>
        <p>{error.message}</p>
        {#if error.code === 'unknown_address'}
          <code>--public-url<br />{error.facts.address}</code>
        {/if}
        <button class="button primary" onclick={() => (session = openSession())}>Try again</button>
        <host.Note place="unreachable" />
      </Notice>
    {/if}
  {/await}
{/if}
{#key question}
  {#if question}<Question {question} />{/if}
{/key}
<Toast />
