<!-- The big screen follows the event by itself, until someone picks what it shows. -->
<script lang="ts">
  import { urlOf } from '../../app/base';
  import { onChange } from '../../app/changes.svelte';
  import { duration } from '../../app/format';
  import { plural } from '../../app/languages/words';
  import type { Schemas } from '../../app/types';
  import { gameCalled } from '../../games';
  import JoinCode from '../../tables/lobby/JoinCode.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import GameCard from '../rounds/GameCard.svelte';
  import { eventName, isBye, pointsFigure, roundName } from '../rounds/games';
  import { toldApart } from '../../app/namesakes';
  import { Followed } from '../../app/live/followed.svelte';
  import Bracket from '../standings/Bracket.svelte';
  import Podium from '../standings/Podium.svelte';
  import { onThePodium, rowsOf } from '../standings/rows';
  import Wall from './Wall.svelte';

  /** A bracket begins at its first round with no more lines than fit on the screen. */
  const MOST_BRACKET_LINES = 16;

  const SCENES = {
    bracket: 'Bracket',
    join: 'Join',
    podium: 'Podium',
    standings: 'Standings',
    tables: 'Tables',
  };

  let { club, trouble }: { club: Schemas['ClubInfo']; trouble?: string } = $props();
  const { code, round, event } = $derived(club);
  const fetched = new Followed<Schemas['Standings']>(
    () => `/classes/${code}/standings?screen=true`,
  );
  const shown = $derived(toldApart(fetched.value));
  const standings = $derived(rowsOf(shown));
  const podium = $derived(onThePodium(shown));
  const timed = $derived(standings.some(({ seconds }) => seconds !== null));
  const lines = ({ games, table_size }: Schemas['RoundInfo']) =>
    games.length * Math.max(2, table_size);
  const bracket = $derived(
    shown?.bracket.filter((each) => lines(each) <= MOST_BRACKET_LINES) ?? [],
  );
  const here = $derived(club.members.filter(({ here, status }) => here && status === 'playing'));
  const games = $derived(round?.games.filter(({ entries }) => entries.length) ?? []);
  const seats = $derived(Math.max(1, ...games.map(({ entries }) => entries.length)));

  // Each scene that has something to show, the most pressing first.
  const scenes = $derived(
    [
      round && !round.over && 'tables',
      podium.length && 'podium',
      bracket.length && 'bracket',
      standings.length && 'standings',
      round?.over && 'tables',
      'join',
    ].filter((scene) => typeof scene === 'string'),
  );
  let picked = $state('');
  const scene = $derived(scenes.includes(picked) ? picked : scenes[0]);

  onChange(
    () => `${round?.id} ${round?.over} ${event?.over}`,
    () => (picked = ''),
  );
</script>

{#snippet arrival(member: Schemas['MemberInfo'])}
  <div class="row line">
    <Avatar name={member.name} seat={club.members.indexOf(member)} />
    <bdi class="clipped">{member.name}</bdi>
  </div>
{/snippet}

{#snippet table(game: Schemas['GameInfo'])}
  <GameCard {game} live={club.tables.find((each) => each.code === game.table)}>
    {#if seats > 1 && !isBye(game, round!)}<small class="soft number">
        Table {game.number}
      </small>{/if}
  </GameCard>
{/snippet}

{#snippet standing({ rank, name, points, seconds }: Schemas['StandingInfo'])}
  <div class={['row line figures', { leading: rank === 1 && points }]}>
    <span class="rank">{rank}</span>
    <bdi class="grow clipped">{name}</bdi>
    {#if seconds !== null}<small>{duration(seconds)}</small>{/if}
    <strong>{pointsFigure(points)}</strong>
  </div>
{/snippet}

<div class="screen felt">
  <header class="row">
    <div class="grow">
      <h1 class="clipped"><bdi>{club.name || `${gameCalled(club.game)?.title} club`}</bdi></h1>
      <p class="soft clipped">
        {#if event}<bdi>{eventName(event)}</bdi>{:else if club.season > 1}Season {club.season}{/if}
        {#if round && !event?.over}· {club.paused
            ? `${roundName(round)}, paused`
            : roundName(round)}{/if}
      </p>
    </div>
    {#if scene !== 'join'}<div class="corner"><JoinCode {code} ofClub /></div>{/if}
  </header>
  <main>
    {#if scene === 'tables'}
      {const size = $derived({ width: 12, height: seats * 1.45 + (seats > 1 ? 2.2 : 1.2) })}
      <Wall label="The tables" items={games} {size} show={table} />
    {:else if scene === 'standings'}
      {const size = $derived({ width: timed ? 20 : 16, height: 2 })}
      <Wall label="Standings" items={standings} {size} show={standing} />
    {:else if scene === 'podium'}
      <div class="middle podium"><Podium standings={podium} /></div>
    {:else if scene === 'bracket'}
      <div class="middle" style:font-size="{Math.min(1.7, 12 / lines(bracket[0]!))}rem">
        <Bracket rounds={bracket} />
      </div>
    {:else}
      <div class="join">
        <div class="code"><JoinCode {code} ofClub /></div>
        {#if club.members.length}
          <h2 class="centred">{plural(here.length, '# player here', '# players here')}</h2>
          <Wall label="Who is here" items={here} size={{ width: 9, height: 2 }} show={arrival} />
        {:else}
          <p class="soft centred">
            For the tables and the standings, <a href={urlOf(`/c/${code}`)}>
              open this as a member
            </a>.
          </p>
        {/if}
      </div>
    {/if}
  </main>
  <footer class="row wrap centred">
    {#if trouble}<p class="bad" role="alert">{trouble}</p>{/if}
    {#each Object.entries(SCENES) as [each, name] (each)}
      {#if scenes.length > 1 && scenes.includes(each)}
        <button class="button" aria-pressed={each === scene} onclick={() => (picked = each)}>
          {name}
        </button>
      {/if}
    {/each}
  </footer>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(20rem, 1fr) auto / 100%;
    gap: 0.4rem;
    height: 100dvh;
    min-height: 30rem;
    padding: 1rem 1.5rem 0.6rem;
  }
  header {
    flex-wrap: wrap;
  }
  header .grow {
    flex-basis: 12rem;
  }
  h1 {
    font-size: min(2.4rem, 9vw);
    line-height: 1.25;
  }
  header p {
    font-size: 1.25rem;
  }
  .corner {
    max-width: 24rem;
    font-size: 0.875rem;
  }
  .corner :global(img) {
    flex: none;
    width: 6.5em;
  }
  footer {
    font-size: max(14px, 0.65rem);
  }
  .line {
    --avatar: 1.4rem;
    gap: 0.5em;
    height: 100%;
    padding: 0 0.7em 0 0.4em;
    border-radius: 1em;
    background: var(--surface);
    font-weight: 600;
  }
  .line :is(strong, small, .rank) {
    flex: none;
  }
  .line strong {
    color: var(--accent);
    font: 600 1.25em var(--display);
  }
  .rank {
    min-width: 1.8em;
    text-align: center;
  }
  .leading {
    --accent: var(--on-gold);
    background: var(--gold);
    color: var(--on-gold);
  }
  .number {
    order: -1;
    font-size: max(0.875rem, 0.7em);
  }
  .middle {
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    height: 100%;
  }
  .podium {
    --podium-avatar: 4.5rem;
    font-size: min(2.1rem, 4vw);
  }
  .join {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / 100%;
    gap: 0.8rem;
    height: 100%;
  }
  .code {
    font-size: min(3.4vw, 5vh);
  }
</style>
