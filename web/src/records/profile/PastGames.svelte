<script lang="ts">
  import { host } from '../../app/host';
  import { attempt, request } from '../../app/api';
  import { urlOf } from '../../app/base';
  import { figure, listed } from '../../app/format';
  import { locale } from '../../app/languages/words';
  import type { Schemas } from '../../app/types';
  import { gameCalled } from '../../games';
  import { categoryInWords } from '../../games/words';
  import { ratingChange } from '../../tables/result/outcome';
  import { BECAUSE } from '../../tables/result/counting';
  import Icon from '../../ui/Icon.svelte';

  type PastGame = Schemas['PastGame'];

  let { newest, total }: { newest: PastGame[]; total: number } = $props();
  let games = $derived(newest);

  async function showEarlier() {
    const shown = games;
    const path = `/me/games?before=${shown.at(-1)!.finished_at}`;
    games = [...shown, ...((await attempt(() => request<PastGame[]>('GET', path))) ?? [])];
  }

  function remark({
    rating_before,
    rating_after,
    why_no_record,
    completed,
    counts,
    held_back,
  }: PastGame) {
    if (held_back && !host.device) return ' · held back from the lists';
    if (rating_before !== null && rating_after !== null) {
      return ` · rating ${ratingChange(rating_before, rating_after)}`;
    }
    if (!completed) return ' · ended early';
    if (why_no_record) return ` · no record: ${BECAUSE[why_no_record]}`;
    return counts ? '' : ' · practice';
  }

  const when = (game: PastGame) =>
    new Date(game.finished_at * 1000).toLocaleDateString(locale, { dateStyle: 'medium' });
</script>

<section class="panel stack">
  <h2>Past games</h2>
  <ol class="games">
    {#each games as game (game.code)}
      <li>
        <a class="row" href={urlOf(`/review/${game.code}`)}>
          <span class="grow about">
            <span class="clipped">
              <strong>{gameCalled(game.game)?.title}</strong>
              {game.others.length
                ? `with ${listed(game.others)}`
                : categoryInWords(game.game, game.category_key)}
            </span>
            <small class="soft">
              {when(game)}{remark(game)}
            </small>
          </span>
          {#if game.won}<Icon name="crown" /><span class="unseen">won</span>{/if}
          <strong class="figures">{figure(game.figure, game.measure)}</strong>
          <Icon name="next" />
        </a>
      </li>
    {:else}
      <li class="soft">Each game that you finish is kept here, with its review.</li>
    {/each}
  </ol>
  {#if games.length < total}<button class="button" onclick={showEarlier}>Show earlier</button>{/if}
</section>

<style>
  li + li {
    border-top: 1px solid var(--line);
  }
  a {
    padding: 0.35rem 0;
    color: inherit;
    text-decoration: none;
  }
  .about {
    display: grid;
    line-height: 1.25;
  }
  .figures {
    flex: none;
  }
</style>
