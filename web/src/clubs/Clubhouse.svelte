<!-- A club from the inside: its banner, its tabs and what each holds. -->
<script lang="ts">
  import { untappableAfter } from '../app/changes.svelte';
  import { choiceInUrl } from '../app/router.svelte';
  import Icon, { type IconName } from '../ui/Icon.svelte';
  import Banner from './Banner.svelte';
  import Play from './events/Play.svelte';
  import History from './history/History.svelte';
  import { rosterOf, type ClubProps } from './membership';
  import Dailies from './overview/Dailies.svelte';
  import Gather from './overview/Gather.svelte';
  import OpenTables from './overview/OpenTables.svelte';
  import Misses from './puzzles/Misses.svelte';
  import Requests from './roster/Requests.svelte';
  import Roster from './roster/Roster.svelte';
  import HouseRules from './settings/HouseRules.svelte';
  import Standings from './standings/Standings.svelte';
  import HouseWords from './words/HouseWords.svelte';

  const TABS: [id: string, label: string, icon: IconName][] = [
    ['play', 'Play', 'deck'],
    ['standings', 'Standings', 'crown'],
    ['history', 'History', 'list'],
    ['people', 'People', 'people'],
    ['rules', 'Rules', 'book'],
  ];

  let { club, refresh }: ClubProps = $props();
  const chosen = choiceInUrl('tab', 'play');
  const tab = $derived(TABS.some(([id]) => id === chosen.value) ? chosen.value : 'play');
  const gathering = $derived(club.leading && !club.event);
  const alone = $derived(rosterOf(club).length < 2);
  let pasting = $state(false);

  /** What moves the buttons when another leader, or someone at the door, changes it. */
  const layout = () =>
    [
      ...club.members.filter(({ status }) => status === 'asked').map(({ id }) => id),
      club.leading && [club.round_version, club.paused],
    ].join();

  function pasteNames() {
    chosen.value = 'people';
    pasting = true;
  }
</script>

<Banner {club} {refresh}>
  <nav aria-label="The club">
    {#each TABS as [id, label, icon] (id)}
      <button aria-current={id === tab && 'page'} onclick={() => (chosen.value = id)}>
        <Icon name={icon} /><span>{label}</span>
      </button>
    {/each}
  </nav>
</Banner>
<div class="stack sections" {@attach untappableAfter(layout)}>
  <Requests {club} {refresh} />
  {#if tab === 'play' && gathering && alone}<Gather {club} {refresh} {pasteNames} />{/if}
  <!-- It stays while other tabs show, since it takes a member to their table when a round begins. -->
  <div class={['stack play', { away: tab !== 'play' }]}>
    <Play {club} {refresh} inView={tab === 'play'} />
  </div>
  {#if tab === 'play'}
    {#if gathering && !alone}<Gather {club} {refresh} {pasteNames} />{/if}
    <div class="side-by-side"><OpenTables {club} /><Dailies {club} /></div>
  {:else if tab === 'standings'}
    <Standings {club} {refresh} />
  {:else if tab === 'history'}
    {#if club.leading}<Misses code={club.code} />{/if}
    <History {club} {refresh} />
  {:else if tab === 'people'}
    <Roster {club} {refresh} bind:pasting />
  {:else}
    <div class="side-by-side rules">
      <HouseRules {club} {refresh} />
      <HouseWords {club} />
    </div>
  {/if}
</div>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    padding: 0.3rem;
    background: var(--surface);
  }
  button {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 48px;
    padding: 0.25rem 0.1rem;
    border-radius: 15px;
    color: var(--soft);
    font-weight: 600;
  }
  button span {
    font-size: 0.875rem;
  }
  button[aria-current='page'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  button:focus-visible {
    outline-offset: 1px;
  }
  .sections,
  .play {
    gap: 1rem;
  }
  .away {
    display: none;
  }
  .rules {
    align-items: start;
  }
  @media (min-width: 44rem) {
    button {
      flex-direction: row;
      gap: 0.5rem;
    }
    button span {
      font-size: 1rem;
    }
  }
</style>
