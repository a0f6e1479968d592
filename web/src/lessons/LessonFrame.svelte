<!-- Any game's lesson: its step outlives a reload, and its last leads to a real game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { urlOf } from '../app/base';
  import type { GameEntry } from '../tables/game';
  import { keepStep, stopOffering, type Reply } from './lessons';
  import StepsFrame from './StepsFrame.svelte';

  interface Props {
    game: GameEntry;
    steps: readonly { title: string; task: string }[];
    step: number;
    reply?: Reply;
    children: Snippet;
    controls: Snippet;
    /** The real game that the last step leads to. */
    onward: { label: string; start: () => Promise<unknown> };
  }
  let { game, steps, step, reply, children, controls: stepControls, onward }: Props = $props();
  const { title, task } = $derived(steps[step]!);
  const finished = $derived(step === steps.length - 1);
  let starting = $state(false);

  $effect(() => {
    if (finished) stopOffering(game);
  });

  $effect(() => keepStep(step));

  async function start() {
    starting = true;
    await onward.start();
    starting = false;
  }
</script>

<StepsFrame name="Learn {game.title}" {step} steps={steps.length} {title} {task} {reply}>
  {#snippet leave()}
    <a class="button compact" href={urlOf('/')} onclick={() => stopOffering(game)}>
      {finished ? 'Home' : 'Skip'}
    </a>
  {/snippet}
  {@render children()}
  {#snippet controls()}
    {#if finished}
      <button class="button primary" disabled={starting} onclick={start}>{onward.label}</button>
    {:else}
      {@render stepControls()}
    {/if}
  {/snippet}
</StepsFrame>
