<script lang="ts">
  import { host } from '../../app/host';
  import { request } from '../../app/api';
  import { daysBefore, inWords } from '../../app/dates';
  import { sentences } from '../../app/format';
  import { plural } from '../../app/languages/words';
  import { me } from '../../people/me.svelte';
  import { toldApart } from '../../app/namesakes';
  import type { Schemas } from '../../app/types';
  import type { GameEntry } from '../../tables/game';
  import { BECAUSE } from '../../tables/result/counting';
  import { openTable } from '../../tables/starting';
  import Icon from '../../ui/Icon.svelte';
  import DidNotLoad from '../../ui/page/DidNotLoad.svelte';
  import Page from '../../ui/page/Page.svelte';
  import { namesOf } from '../../moderation/report/reportable';
  import ReportButton from '../../moderation/report/ReportButton.svelte';
  import { currentDay } from './currentDay.svelte';
  import Ranking from './Ranking.svelte';
  import { reportsOf } from './results';
  import EarlierList from './EarlierList.svelte';
  import Fold from '../../ui/Fold.svelte';

  const DAYS_SHOWN = 14;
  // Also today, and two days that may have begun in another time zone.
  const ATTEMPTS_NEEDED = DAYS_SHOWN + 3;

  let { game }: { game: GameEntry } = $props();
  const today = currentDay();
  const day = $derived(today.value);
  const load = () =>
    request<Schemas['DailyStanding']>(
      'GET',
      `/daily/${game.id}/${day}/standing?latest=${ATTEMPTS_NEEDED}`,
    ).then(toldApart);
  let standing = $derived(load());

  const open = (chosen: string) => openTable(`/daily/${game.id}/${chosen}/attempt`);

  function openOther(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    void open(new FormData(event.currentTarget).get('day') as string);
  }
</script>

<Page title="Daily {game.title}" narrow>
  {#await standing then { streak, attempts, leaders, own, above, why_no_rank }}
    {const on = (each: string) => attempts.find((made) => made.day === each)}
    <section class="felt stack lead">
      <div class="row wrap">
        <div class="grow title">
          <h1>Daily {game.title}</h1>
          <p class="soft">{inWords(day, { dateStyle: 'full' })}</p>
        </div>
        <p class="streak">
          <span class="headline">{streak}</span>
          <small>{plural(streak, 'day streak', 'day streak')}</small>
        </p>
      </div>
      <p>{sentences(game.daily, 'Only your first attempt counts.', game.languageNote)}</p>
      <button class="button primary large" onclick={() => open(day)}>
        {on(day)?.finished ? 'See your result' : on(day) ? 'Carry on' : 'Play today’s puzzle'}
      </button>
    </section>

    {#if !me.school && !host.device}
      <section class="panel stack">
        <h2>Today’s best here</h2>
        <Ranking
          top={leaders}
          own={own && {
            line: { ...own, player: me.id, name: me.name },
            of: own.of,
            above,
          }}
        >
          {#if why_no_rank}
            <p>Your attempt has no place: {BECAUSE[why_no_rank]}.</p>
          {:else if on(day)?.finished}
            <p>Your attempt has no place. Its result says why.</p>
          {:else}
            <p>You have no place yet. Finish today’s puzzle unaided.</p>
          {/if}
        </Ranking>
        <ReportButton
          label="Report a name or a result…"
          items={[...reportsOf([...leaders, ...above]), ...namesOf([...leaders, ...above])]}
        />
        <Fold title="Earlier days’ best, with replays"><EarlierList {game} today={day} /></Fold>
      </section>
    {/if}

    <section class="panel stack">
      <h2>Earlier days</h2>
      <div class="days">
        {#each { length: DAYS_SHOWN }, index (index)}
          {const each = $derived(daysBefore(day, DAYS_SHOWN - index))}
          {const made = $derived(on(each))}
          {const inStreak = $derived(made?.solved && made.on_its_day)}
          <button class={['button', { primary: inStreak }]} onclick={() => open(each)}>
            <small>{inWords(each, { weekday: 'short' })}</small>
            {inWords(each, { day: 'numeric' })}
            {#if inStreak}
              <Icon name="check" /><span class="unseen">solved</span>
            {:else if made?.solved}
              <small><span class="unseen">solved</span> late</small>
            {/if}
          </button>
        {/each}
      </div>
      <form class="row wrap" onsubmit={openOther}>
        <input class="grow" type="date" name="day" aria-label="Another day" max={day} required />
        <button class="button">Play that day</button>
      </form>
      <p class="soft small">
        A puzzle joins your streak if you solve it while it is still that day somewhere in the
        world.
      </p>
    </section>
  {:catch error}
    <DidNotLoad {error} retry={() => (standing = load())} />
  {/await}
</Page>

<style>
  .title,
  input {
    flex-basis: 9rem;
  }
  .streak {
    display: grid;
    flex: none;
    text-align: center;
  }
  .days {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(1.9rem, 12.5%), 1fr));
    gap: 0.25rem;
  }
  .days button {
    flex-direction: column;
    gap: 0;
    justify-content: start;
    height: 4rem;
    padding: 0.35rem 0 0;
    border-radius: 10px;
  }
  .days small {
    font-size: 0.875rem;
    font-weight: 400;
  }
</style>
