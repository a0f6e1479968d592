<!-- Who is at one table of a round, and how they are doing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { duration, signed } from '../../app/format';
  import { phrase } from '../../app/languages/words';
  import type { Schemas } from '../../app/types';
  import Icon from '../../ui/Icon.svelte';
  import { hasResult } from './games';

  interface Props {
    game: Schemas['GameInfo'];
    /** The table as it is now, which only leaders are told. */
    live?: Schemas['RoundTable'];
    you?: string;
    children?: Snippet;
  }
  let { game, live, you, children }: Props = $props();
  const decided = $derived(hasResult(game));
  const lines = $derived.by(() => {
    const first = game.entries.filter(({ state, place }) => state === 'played' && place === 1);
    const seated = game.entries.map((entry, seat) => ({
      ...entry,
      seat,
      score: decided ? entry.score : (live?.scores[seat] ?? null),
      won: entry.seed ? entry.goes_on : first.length === 1 && first[0] === entry,
    }));
    return decided ? seated.sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity)) : seated;
  });
</script>

<div class={['game', { yours: game.entries.some(({ player }) => player === you) }]}>
  {#each lines as { name, state, score, seconds, seed, seat, won } (seat)}
    <!-- A time is long, and takes a line of its own before a name is broken. -->
    <p class={['row', { won, wrap: seconds !== null }]}>
      {#if seed}<small class="soft figures"><span class="unseen">seed </span>{seed}</small>{/if}
      <bdi class="clipped">{name}</bdi>
      {#if won && decided}
        <Icon name={seed ? 'check' : 'crown'} />
        <span class="unseen">{seed ? 'goes through' : phrase('winner')}</span>
      {/if}
      <span class="end figures">
        {#if state === 'absent' || state === 'bye'}
          <small class="soft">{state === 'bye' ? phrase('bye') : phrase('absent')}</small>
        {:else}
          {#if !decided && live?.away.includes(seat) && live.status !== 'finished'}
            <small class="bad">away</small>
          {:else if seconds !== null}
            <strong>{duration(seconds)}</strong>
          {:else if score !== null}
            <strong>{signed(score)}</strong>
          {/if}
        {/if}
      </span>
    </p>
  {/each}
  {@render children?.()}
</div>

<style>
  .game {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 0.5em 0.75em;
    border: 1px solid var(--line);
    border-radius: 0.8em;
    background: var(--surface);
    break-inside: avoid;
  }
  .yours {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  p {
    gap: 0 0.35em;
  }
  p > small,
  .end {
    flex: none;
  }
  .won {
    color: var(--accent);
    font-weight: 600;
  }
  .end {
    margin-left: auto;
  }
</style>
