<!-- Games that members start themselves, outside any round. -->
<script lang="ts">
  import { urlOf } from '../../app/base';
  import { listed } from '../../app/format';
  import { gameCalled, GAMES } from '../../games';
  import { openTable } from '../../tables/starting';
  import Icon from '../../ui/Icon.svelte';
  import LinkRow from '../../ui/LinkRow.svelte';
  import type { Club } from '../membership';

  let { club }: { club: Club } = $props();
</script>

<section class="panel stack">
  <h2>Open tables</h2>
  <p class="soft small">
    Anyone can start one, with the club’s rules.
    {#if club.tables_count}It counts for the season.{/if}
  </p>
  <div class="row wrap">
    {#each GAMES as { id, title } (id)}
      <button
        class="button grow"
        aria-label="New {title} table"
        onclick={() => openTable(`/classes/${club.code}/tables`, { game: id })}
      >
        <Icon name="plus" />{title}
      </button>
    {/each}
  </div>
  {#if club.open_tables.length}
    <ul class="tables" aria-label="Open tables">
      {#each club.open_tables as { code, game, status, names, seated } (code)}
        {const waiting = $derived(status === 'waiting')}
        {const action = $derived(seated ? 'Go back' : waiting ? 'Join' : 'Playing')}
        <LinkRow href={urlOf(`/t/${code}`)} {action} urgent={waiting || seated}>
          <strong>{gameCalled(game)?.title}</strong>
          <small class="soft clipped"><bdi>{listed(names)}</bdi></small>
        </LinkRow>
      {/each}
    </ul>
  {/if}
</section>

<style>
  button {
    min-width: max-content;
  }
</style>
