<!-- The club's name and who is here, above its tabs. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { clubName } from '../app/format';
  import { plural } from '../app/languages/words';
  import { gameCalled } from '../games';
  import Invite from '../tables/lobby/Invite.svelte';
  import Icon from '../ui/Icon.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { rosterOf, type ClubProps } from './membership';
  import Face from './roster/Face.svelte';
  import ClubSettings from './settings/ClubSettings.svelte';

  const FACES_SHOWN = 5;

  let { club, refresh, children }: ClubProps & { children: Snippet } = $props();
  const game = $derived(gameCalled(club.game)!);
  const roster = $derived(rosterOf(club));
  const here = $derived(roster.filter((member) => member.here));
  let sheet = $state<'invite' | 'settings'>();
  const onclose = () => (sheet = undefined);
</script>

<section class="felt">
  <div class="row wrap top">
    <div class="cover" aria-hidden="true"><game.Cover /></div>
    <div class="grow about">
      <h1><bdi>{clubName(club)}</bdi></h1>
      <p class="row wrap soft small">
        <span class="faces">
          {#each here.slice(0, FACES_SHOWN) as member (member.id)}<Face {member} />{/each}
        </span>
        <span>{`${here.length} here`} · {plural(roster.length, '# member', '# members')}</span>
      </p>
    </div>
    <div class="row actions">
      <button class="button compact" onclick={() => (sheet = 'invite')}>Invite</button>
      {#if club.leading}
        <button
          class="button icon"
          aria-label="Set up the club"
          onclick={() => (sheet = 'settings')}
        >
          <Icon name="more" />
        </button>
      {/if}
    </div>
  </div>
  {@render children()}
</section>
{#if sheet === 'invite'}
  <Sheet title="One code for everyone" {onclose}>
    <p class="soft">
      {club.by_approval ? 'Whoever has it can ask to join.' : 'Whoever has it can join.'} It never changes.
    </p>
    <Invite kind="club" code={club.code} alone={roster.length < 2} />
  </Sheet>
{:else if sheet === 'settings' && club.leading}
  <Sheet title="Set up the club" {onclose}><ClubSettings {club} {refresh} /></Sheet>
{/if}

<style>
  section {
    overflow: hidden;
    border-radius: 20px;
  }
  .top {
    gap: 0.5rem clamp(0.5rem, 3vw, 1.6rem);
    padding: clamp(12px, 2.4vw, 1.4rem) clamp(14px, 3vw, 1.6rem);
  }
  .cover {
    flex: none;
    width: 8rem;
  }
  .about {
    display: grid;
    flex-basis: 9rem;
    gap: 0.35rem;
  }
  h1 {
    font-size: clamp(min(1.45rem, 10vw), 5vw, 2.4rem);
    overflow-wrap: anywhere;
  }
  p {
    --avatar: 1.5rem;
    gap: 0.1rem 0.7rem;
  }
  .faces {
    display: flex;
  }
  .faces > :global(*) {
    margin-right: -0.3rem;
    box-shadow: 0 0 0 2px var(--felt);
  }
  .actions {
    gap: 0.3rem;
  }
  @media (max-width: 44rem) {
    .cover {
      display: none;
    }
  }
  @media print {
    section {
      display: none;
    }
  }
</style>
