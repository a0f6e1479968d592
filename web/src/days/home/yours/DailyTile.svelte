<script lang="ts">
  import { untrack } from 'svelte';
  import { urlOf } from '../../../app/base';
  import { Fetched } from '../../../app/fetched.svelte';
  import { plural } from '../../../app/languages/words';
  import type { Schemas } from '../../../app/types';
  import type { GameEntry } from '../../../tables/game';

  // Also two days that may have begun in another time zone.
  const ATTEMPTS_NEEDED = 3;

  let { game, day }: { game: GameEntry; day: string } = $props();
  const standing = Fetched.whileShown<Schemas['DailyStanding']>(
    untrack(() => `/daily/${game.id}/${day}/standing?latest=${ATTEMPTS_NEEDED}`),
  );
  const attempt = $derived(standing.value?.attempts.find((each) => each.day === day));
  const streak = $derived(standing.value?.streak ?? 0);
  const state = $derived.by(() => {
    if (!standing.value) return '';
    if (!attempt) return 'Play';
    if (!attempt.finished) return 'Carry on';
    return attempt.solved ? 'Solved' : 'Over';
  });
</script>

<a class={{ done: attempt?.finished }} href={urlOf(`/daily/${game.id}`)}>
  <strong>Daily {game.title}</strong>
  <span class="row wrap small">
    <span class="grow state">{state}</span>
    {#if streak}<b class="figures">
        <span aria-hidden="true">{plural(streak, '# day', '# days')}</span>
        <span class="unseen">{plural(streak, '# day in a row', '# days in a row')}</span>
      </b>{/if}
  </span>
</a>

<style>
  a {
    display: grid;
    grid-template-rows: auto minmax(1.5rem, auto);
    align-items: center;
    padding: 0.6rem clamp(0.45rem, 2.4vw, 1.2rem);
    border: 1px solid var(--line);
    border-left: 5px solid var(--gold);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    text-decoration: none;
  }
  .done {
    border-left-color: var(--good);
  }
  strong {
    font: 600 clamp(1rem, 4.6vw, 1.2rem)/1.3 var(--display);
  }
  .row {
    gap: 0;
  }
  .state {
    flex-basis: auto;
    color: var(--accent);
    font-weight: 600;
  }
  b {
    padding: 0.05em 0.4em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
