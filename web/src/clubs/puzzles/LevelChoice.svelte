<!-- How hard the one puzzle for all is. -->
<script lang="ts">
  import { urlOf } from '../../app/base';
  import type { GameEntry } from '../../tables/game';
  import Choice from '../../ui/fields/Choice.svelte';
  import { levelOf } from './levels';

  type Props = { game: GameEntry; options: object; choose: (options: object) => unknown };
  let { game, options, choose }: Props = $props();

  const levels = $derived(game.clubPuzzles);
  const chosen = $derived(levelOf(game, options));
</script>

{#if levels.length > 1}
  <Choice
    label="Level"
    hint={chosen?.about}
    choices={levels.map(({ name }): [string, string] => [name, name])}
    bind:value={
      () => chosen?.name ?? 'Other rules',
      (name) => choose(levels.find((each) => each.name === name)!.options)
    }
  />
{/if}
{#if chosen?.onPaper}<a class="row" href={urlOf(chosen.onPaper)}>Worksheets at this level</a>{/if}

<style>
  a {
    min-height: 44px;
    margin-block: -0.5rem;
  }
</style>
