<script lang="ts">
  import { phrase } from '../../app/languages/words';
  import { untrack } from 'svelte';
  import { urlOf } from '../../app/base';
  import type { GameEntry } from '../../tables/game';
  import { roughly, standingIn, type Standing } from '../practice/standing';
  import LinkRow from '../../ui/LinkRow.svelte';

  let { games }: { games: GameEntry[] } = $props();
  const standings = $state<Record<string, Standing>>({});
  for (const game of untrack(() => games)) {
    // Without its count the link still works, and its own page says what went wrong.
    standingIn(game).then(
      (standing) => (standings[game.id] = standing),
      () => {},
    );
  }

  function inWords({ due, next_in }: Standing): string {
    if (due) return `${due} due`;
    return next_in === null ? phrase('None', 'nothing to practise') : `Due ${roughly(next_in)}`;
  }
</script>

<section class="panel stack">
  <h2>Practice</h2>
  <ul class="games">
    {#each games as { id, title, practice } (id)}
      {const standing = $derived(standings[id])}
      <LinkRow
        href={urlOf(`/practice/${id}`)}
        action={standing ? inWords(standing) : ''}
        urgent={Boolean(standing?.due)}
      >
        <strong>{practice.title}</strong>
        <span class="soft small">From your games of {title}</span>
      </LinkRow>
    {/each}
  </ul>
</section>
