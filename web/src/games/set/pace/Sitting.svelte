<!-- Under a timed game's result, from the second game of a sitting. -->
<script lang="ts">
  import { request } from '../../../app/api';
  import { duration } from '../../../app/format';
  import { phrase, plural } from '../../../app/languages/words';
  import type { Schemas } from '../../../app/types';

  let { code }: { code: string } = $props();

  const figuresOf = (sitting: Schemas['Sitting']) =>
    [
      [phrase('Best', 'time'), sitting.best],
      ['Average of 5', sitting.average_of_5],
      ['Average of 12', sitting.average_of_12],
    ] as const;
</script>

{#await request<Schemas['Sitting'] | null>('GET', `/tables/${code}/sitting`) then sitting}
  {#if sitting?.games && sitting.games + sitting.not_counted > 1}
    <section aria-label="This sitting">
      <p class="small">
        <strong>{plural(sitting.games, 'This sitting: # game', 'This sitting: # games')}</strong>
        {#if sitting.not_counted}
          <span class="soft">
            {plural(sitting.not_counted, '(# more did not count)', '(# more did not count)')}
          </span>
        {/if}
      </p>
      <dl>
        {#each figuresOf(sitting) as [meaning, seconds] (meaning)}
          <div>
            <dt class="soft">{meaning}</dt>
            <dd class="figures">{seconds === null ? '–' : duration(seconds)}</dd>
          </div>
        {/each}
      </dl>
    </section>
  {/if}
{:catch}
  <!-- The result stands without it. -->
{/await}

<style>
  section {
    padding: 0.5rem;
    border-radius: var(--radius);
    background: var(--raised);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.2rem, 1fr));
    gap: 0.2rem;
    margin: 0.2rem 0 0;
  }
  dt {
    font-size: 0.875rem;
  }
  dd {
    margin: 0;
    font-weight: 700;
  }
</style>
