<script lang="ts">
  import { openSession } from './app/me.svelte';
  import { route } from './app/router.svelte';
  import { themeInUse } from './app/settings';
  import { gameCalled } from './games';
  import Home from './pages/Home.svelte';
  import RulesPage from './pages/RulesPage.svelte';
  import TablePage from './pages/TablePage.svelte';
  import Later from './ui/Later.svelte';
  import Notice from './ui/Notice.svelte';
  import Toast from './ui/Toast.svelte';

  const [, screen, subject, detail] = $derived(route.path.split('/'));
  const game = $derived(gameCalled(subject));
  const tool = $derived(game?.tools.find((each) => each.id === detail));
  let session = $state(openSession());

  $effect.pre(() => {
    document.documentElement.dataset.theme = themeInUse();
  });
</script>

{#await session}
  <Notice title="Shuffling…" waiting />
{:then}
  {#key route.path}
    {#if !screen}
      <Home />
    {:else if screen === 't' && subject}
      <TablePage code={subject} />
    {:else if screen === 'tv' && subject}
      <TablePage code={subject} bigScreen />
    {:else if screen === 'c' && subject}
      <Later load={() => import('./classroom/ClassPage.svelte')} props={{ code: subject }} />
    {:else if screen === 'leaders' && game}
      <Later load={() => import('./pages/LeadersPage.svelte')} props={{ game }} />
    {:else if screen === 'rules' && game}
      <RulesPage {game} />
    {:else if screen === 'learn' && game}
      <Later load={() => import('./pages/LessonPage.svelte')} props={{ game }} />
    {:else if screen === 'review' && subject}
      <Later load={() => import('./pages/ReviewPage.svelte')} props={{ code: subject }} />
    {:else if screen === 'daily' && game}
      <Later load={() => import('./pages/DailyPage.svelte')} props={{ game }} />
    {:else if screen === 'tools' && tool}
      <Later load={tool.load} props={{}} />
    {:else if screen === 'profile'}
      <Later load={() => import('./profile/ProfilePage.svelte')} props={{}} />
    {:else if screen === 'move'}
      <Later load={() => import('./profile/MovePage.svelte')} props={{}} />
    {:else if screen === 'deal' && subject}
      <Later load={() => import('./pages/DealPage.svelte')} props={{ code: subject }} />
    {:else}
      <Notice title="There is nothing here"><a class="button primary" href="/">Go home</a></Notice>
    {/if}
  {/key}
{:catch error}
  <Notice title={error.status === 403 ? 'No way in' : 'No connection'}>
    <p>{error.message}</p>
    <button class="button primary" onclick={() => (session = openSession())}>Try again</button>
  </Notice>
{/await}
<Toast />
