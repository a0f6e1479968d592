<!-- How well the latest games were played. Those that nobody has reviewed are reviewed now. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { request } from '../../app/api';
  import { urlOf } from '../../app/base';
  import { decimal } from '../../app/format';
  import type { Schemas } from '../../app/types';
  import type { GameEntry } from '../../tables/game';
  import Choice from '../../ui/fields/Choice.svelte';
  import Plot from './Plot.svelte';

  let { game, wording }: { game: GameEntry; wording: NonNullable<GameEntry['grades']> } = $props();
  let games = $state.raw<Schemas['GradedGame'][]>([]);
  let failure = $state<Error>();
  let measure = $derived(wording.measures[0]![0]);
  const graded = $derived(games.filter((each) => each.grade));
  const figures = $derived(graded.map((each) => each.grade![measure]!));
  let open = true;
  onDestroy(() => (open = false));

  async function load() {
    failure = undefined;
    try {
      games = await request('GET', `/me/grades/${game.id}`);
      while (open && graded.length < games.length) {
        games = await request('POST', `/me/grades/${game.id}`);
      }
    } catch (error) {
      failure = error as Error;
    }
  }
  void load();
</script>

{#if games.length}
  <section class="panel stack" aria-label={wording.title}>
    <h2>{wording.title}</h2>
    <p class="soft small">{wording.about}</p>
    <div class="plot">
      {#if figures.length}<Plot {figures} measure="tenths" />{/if}
    </div>
    <Choice label="Judged by" choices={wording.measures} bind:value={measure} />
    <div class="row foot">
      {#if failure}
        <p class="bad small grow">{failure.message}</p>
        <button class="button" onclick={load}>Try again</button>
      {:else if graded.length < games.length}
        <label class="row grow small soft">
          Going over your games… <progress class="grow" max={games.length} value={graded.length}
          ></progress>
        </label>
      {:else}
        <a class="button grow" href={urlOf(`/review/${graded.at(-1)!.code}`)}>
          Review your last game <span class="soft figures">{decimal(figures.at(-1)!, 1)}</span>
        </a>
      {/if}
    </div>
  </section>
{/if}

<style>
  .plot {
    display: grid;
    align-content: center;
    aspect-ratio: 320 / 130;
  }
  .foot {
    min-height: 44px;
  }
  a span {
    flex: none;
  }
  progress {
    width: 3rem;
    accent-color: var(--accent);
  }
</style>
