<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { openSession } from './app/me.svelte';
  import { route } from './app/router.svelte';
  import { settings } from './app/settings';
  import { gameCalled } from './games';
  import Home from './pages/Home.svelte';
  import RulesPage from './pages/RulesPage.svelte';
  import TablePage from './pages/TablePage.svelte';
  import Later from './ui/Later.svelte';
  import Notice from './ui/Notice.svelte';
  import Toast from './ui/Toast.svelte';

  const prefersDark = new MediaQuery('(prefers-color-scheme: dark)');
  const [, screen, subject, detail] = $derived(route.path.split('/'));
  const game = $derived(gameCalled(subject));
  const tool = $derived(game?.tools.find((each) => each.id === detail));
  let session = $state(openSession());

  $effect.pre(() => {
    const system = prefersDark.current ? 'dark' : 'light';
    document.documentElement.dataset.theme = settings.theme === 'auto' ? system : settings.theme;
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
  <Notice title="No connection">
    <p>{error.message}</p>
    <button class="button primary" onclick={() => (session = openSession())}>Try again</button>
  </Notice>
{/await}
<Toast />
