<!-- The club's own list for one daily puzzle. -->
<script lang="ts">
  import { urlOf } from '../../app/base';
  import { figure } from '../../app/format';
  import { me } from '../../people/me.svelte';
  import { toldApart } from '../../app/namesakes';
  import { Followed } from '../../app/live/followed.svelte';
  import type { Schemas } from '../../app/types';
  import type { GameEntry } from '../../tables/game';

  const SHOWN = 3;

  let { game, path }: { game: GameEntry; path: string } = $props();
  const list = new Followed<Schemas['Leader'][]>(() => path);
  const leaders = $derived(toldApart(list.value ?? []));
  let all = $state(false);
  const shown = $derived(leaders.filter(({ player }, at) => all || at < SHOWN || player === me.id));
</script>

<div class="row wrap">
  <div class="grow">
    <h3>{game.title}</h3>
    {#if !leaders.length}
      <p class="soft small">
        {list.value ? 'Be the first today.' : list.refusal ? 'The list did not load.' : 'Looking…'}
      </p>
    {/if}
  </div>
  <a
    class="button compact"
    href={urlOf(`/daily/${game.id}`)}
    aria-label="Open the daily {game.title}"
  >
    Open
  </a>
</div>
{#if leaders.length}
  <ol class="stack" aria-label="Today’s best at {game.title}">
    {#each shown as leader (leader.player)}
      <li class="row">
        <span class="soft figures">{leader.rank}</span>
        <bdi class="grow clipped">
          {leader.player === me.id ? `${leader.name} (you)` : leader.name}
        </bdi>
        <strong class="figures">{figure(leader.figure, leader.measure)}</strong>
      </li>
    {/each}
  </ol>
  {#if shown.length < leaders.length}
    <button class="button compact" onclick={() => (all = true)}>Show all {leaders.length}</button>
  {/if}
{/if}

<style>
  ol {
    gap: 0.2rem;
  }
  li > .figures {
    flex: none;
  }
</style>
