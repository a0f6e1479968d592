<script lang="ts">
  import { request } from '../app/api';
  import type { Schemas } from '../app/types';
  import { listed } from '../app/words';
  import { gameCalled } from '../games';
  import Icon from '../ui/Icon.svelte';

  type Summary = Schemas['TableSummary'];

  const SHOWN = 2;
  let showAll = $state(false);

  function company({ names, you }: Summary): string {
    const others = names.filter((_, seat) => seat !== you);
    return others.length ? `with ${listed(others)}` : 'on your own';
  }
</script>

{#await request<Summary[]>('GET', '/me/tables') then tables}
  {#if tables.length}
    <section class="panel stack">
      <h2>Your games</h2>
      <ul class="games">
        {#each showAll ? tables : tables.slice(0, SHOWN) as table (table.code)}
          <li>
            <a class="row" href="/t/{table.code}">
              <span class="grow clipped">
                <strong>{gameCalled(table.game)?.title}</strong>
                {company(table)}
              </span>
              {#if table.your_turn}<strong class="turn small">Your turn</strong>{:else}
                <span class="soft small">
                  {table.status === 'waiting' ? 'Not started' : 'Resume'}
                </span>
              {/if}<Icon name="next" />
            </a>
          </li>
        {/each}
      </ul>
      {#if tables.length > SHOWN && !showAll}<button
          class="button compact plain"
          onclick={() => (showAll = true)}
        >
          Show all {tables.length}
        </button>{/if}
    </section>
  {/if}
{:catch error}
  <p class="bad">{error.message}</p>
{/await}

<style>
  section {
    gap: 0.2rem;
    padding-bottom: 0.5rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  a {
    min-height: 46px;
    color: inherit;
    text-decoration: none;
  }
  .turn {
    flex: none;
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
