<!-- Any game's practice: how it stands, and then a round of what is due. -->
<script lang="ts" generics="Question, Solution">
  import type { Snippet } from 'svelte';
  import { attempt, request } from '../../app/api';
  import { urlOf } from '../../app/base';
  import { once } from '../../app/once';
  import type { Schemas } from '../../app/types';
  import type { GameEntry } from '../../tables/game';
  import DidNotLoad from '../../ui/page/DidNotLoad.svelte';
  import Page from '../../ui/page/Page.svelte';
  import { Round } from './round.svelte';
  import { roughly, standingIn } from './standing';

  interface Props {
    game: GameEntry;
    about: string;
    /** Where exercises come from, for someone who has none. */
    whence: string;
    exercise: Snippet<[Round<Question, Solution>, () => void]>;
  }
  let { game, about, whence, exercise }: Props = $props();
  const load = () => standingIn(game);
  let loading = $state(load());
  let round = $state.raw<Round<Question, Solution>>();
  let last = $state.raw<Round<Question, Solution>>();

  const start = once(async () => {
    const path = `/me/practice/${game.id}/round`;
    const posed = await attempt(() => request<Schemas['PracticeRound']>('GET', path));
    if (posed?.questions.length) round = new Round(game, posed);
    else if (posed) loading = load();
  });

  function end() {
    [last, round, loading] = [round, undefined, load()];
  }

  /** Something may come due while the page is open. */
  function reloadIn(seconds: number) {
    const timer = setTimeout(() => (loading = load()), (seconds + 1) * 1000);
    return () => clearTimeout(timer);
  }
</script>

<svelte:document onvisibilitychange={() => round?.setHidden(document.hidden)} />

{#if round}
  {@render exercise(round, end)}
{:else}
  <Page title="{game.title} practice" narrow>
    <div>
      <h1>{game.practice.title}</h1>
      <p class="soft">{about}</p>
    </div>
    {#await loading}
      <section class="panel"><p class="soft" role="status">Going over your games…</p></section>
    {:then { due, later, next_in, retired }}
      <section class="panel stack">
        {#if last?.tried}<h2>You were quick on {last.quick} of {last.tried}</h2>{/if}
        {#if due + later + retired}
          <dl class="figures">
            <div>
              <dt class="soft">Due now</dt>
              <dd>{due}</dd>
            </div>
            <div>
              <dt class="soft">Later</dt>
              <dd>{later}</dd>
            </div>
            <div>
              <dt class="soft">Retired</dt>
              <dd>{retired}</dd>
            </div>
          </dl>
        {/if}
        {#if due}
          <button class="button primary" onclick={start}>{last ? 'Keep going' : 'Start'}</button>
        {:else}
          {#if next_in === null}
            <p>Nothing to practise. {whence}</p>
          {:else}
            <p {@attach () => reloadIn(next_in)}>
              Nothing is due. The next comes back {roughly(next_in)}.
            </p>
          {/if}
          <a class="button primary" href={urlOf('/')}>Play a game</a>
        {/if}
      </section>
      <p class="soft small">
        A quick one comes back after a day, then three days, then a week, and then retires. Practice
        never counts for records.
      </p>
    {:catch error}
      <DidNotLoad {error} retry={() => (loading = load())} />
    {/await}
  </Page>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    justify-content: space-around;
    margin: 0;
    text-align: center;
  }
  dd {
    margin: 0;
    font: 600 2rem var(--display);
  }
</style>
