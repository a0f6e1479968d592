<script lang="ts">
  import { request } from '../app/api';
  import type { Schemas } from '../app/types';
  import { listed } from '../app/words';
  import { gameCalled } from '../games';
  import Icon from '../ui/Icon.svelte';

  type Summary = Schemas['TableSummary'];

  function company({ names, you }: Summary): string {
    const others = names.filter((_, seat) => seat !== you);
    return others.length ? `with ${listed(others)}` : 'on your own';
  }
</script>

<section class="panel stack">
  <h2>Your games</h2>
  {#await request<Summary[]>('GET', '/me/tables') then tables}
    {#if tables.length}
      <ul class="games">
        {#each tables as table (table.code)}
          <li>
            <a class="row" href="/t/{table.code}">
              <span class="grow clipped">
                <strong>{gameCalled(table.game)?.title}</strong>
                {company(table)}
              </span>
              <span class="soft small">
                {table.status === 'waiting' ? 'Not started' : 'Resume'}
              </span>
              <Icon name="next" />
            </a>
          </li>
        {/each}
      </ul>
    {:else}
      <p class="soft">Step away from a game, and it waits for you here.</p>
    {/if}
  {:catch error}
    <p class="bad">{error.message}</p>
  {/await}
</section>

<style>
  li + li {
    border-top: 1px solid var(--line);
  }
  a {
    min-height: 46px;
    color: inherit;
    text-decoration: none;
  }
</style>
