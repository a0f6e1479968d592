<script lang="ts">
  import { plural } from '../../app/languages/words';
  import type { Schemas } from '../../app/types';
  import Avatar from '../../ui/Avatar.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { rounded } from '../rounds/games';

  const MOST_NAMED = 3;

  let { standings }: { standings: Schemas['StandingInfo'][] } = $props();
  const steps = $derived(
    [1, 2, 3]
      .map((rank) => ({ rank, people: standings.filter((each) => each.rank === rank) }))
      .filter(({ people }) => people.length),
  );
</script>

<ol class="podium" aria-label="Podium">
  {#each steps as { rank, people } (rank)}
    <li class="rank-{rank}">
      {#if rank === 1}<span class="crown"><Icon name="crown" /></span>{/if}
      <Avatar name={people[0]!.name} seat={rank - 1} />
      {#each people.slice(0, MOST_NAMED) as { player, name } (player)}
        <bdi class="clipped">{name}</bdi>
      {/each}
      {#if people.length > MOST_NAMED}<small>and {people.length - MOST_NAMED} more</small>{/if}
      <p>
        <strong>{rank}</strong><small>
          {plural(rounded(people[0]!.points), '# point', '# points')}
        </small>
      </p>
    </li>
  {/each}
</ol>

<style>
  ol {
    --avatar: var(--podium-avatar, 2.6rem);
    display: flex;
    gap: 0.4em;
    align-items: end;
    justify-content: center;
  }
  li {
    display: grid;
    flex: 0 1 9em;
    grid-template-columns: 100%;
    gap: 0.15em;
    justify-items: center;
    animation: rise 500ms backwards;
  }
  bdi {
    max-width: 100%;
    font-weight: 600;
  }
  .crown {
    color: var(--gold);
    font-size: 1.5em;
    line-height: 1;
  }
  p {
    display: grid;
    place-content: center;
    width: 100%;
    min-height: var(--height);
    border-radius: 0.7em 0.7em 0 0;
    background: var(--metal);
    color: var(--on-gold);
    line-height: 1.1;
    text-align: center;
    print-color-adjust: exact;
  }
  strong {
    font: 600 2em/1 var(--display);
  }
  .rank-1 {
    --metal: var(--gold);
    --height: 6.5em;
    order: 2;
    animation-delay: 500ms;
  }
  .rank-2 {
    --metal: #d8dfe2;
    --height: 5em;
    order: 1;
    animation-delay: 250ms;
  }
  .rank-3 {
    --metal: #e6b088;
    --height: 3.8em;
    order: 3;
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(1em);
    }
  }
</style>
