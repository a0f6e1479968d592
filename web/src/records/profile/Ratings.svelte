<script lang="ts">
  import { urlOf } from '../../app/base';
  import { plural } from '../../app/languages/words';
  import type { Schemas } from '../../app/types';
  import { gameCalled } from '../../games';
  import LinkRow from '../../ui/LinkRow.svelte';

  let { ratings }: { ratings: Schemas['OwnRating'][] } = $props();

  async function modeTitle(game: string, mode: string): Promise<string | undefined> {
    const parts = await gameCalled(game)?.load();
    return parts?.modes?.find(([id]) => id === mode)?.[1];
  }
</script>

{#if ratings.length}
  <section class="panel stack">
    <h2>Ratings</h2>
    <ul class="ratings">
      {#each ratings as { game, mode, rating, games, provisional } (game + mode)}
        <LinkRow
          href={urlOf(`/leaders/${game}?mode=${mode}`)}
          action={provisional ? 'Provisional' : plural(games, '# game', '# games')}
        >
          <span>
            <strong class="figures">{rating}</strong> in {gameCalled(game)
              ?.title}{#if mode !== 'classic'}{#await modeTitle(game, mode) then title}{title &&
                  `, ${title}`}{/await}{/if}
          </span>
        </LinkRow>
      {/each}
    </ul>
  </section>
{/if}
