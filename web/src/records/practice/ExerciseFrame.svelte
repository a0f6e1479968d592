<!-- One exercise on the felt, with the way to be shown and the way on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import StepsFrame from '../../lessons/StepsFrame.svelte';
  import type { Round } from './round.svelte';

  interface Props {
    round: Round;
    end: () => void;
    title: string;
    task: string;
    wide?: boolean;
    children: Snippet;
    /** A button that gives the answer, if playing the cards does not. */
    answer?: Snippet;
  }
  let { round, end, title, task, wide, children, answer }: Props = $props();
  const { step, steps, reply, unsent } = $derived(round);
  const last = $derived(step === steps - 1);

  function goOn() {
    if (!round.steady) return;
    if (last) end();
    else round.next();
  }
</script>

<StepsFrame name="Practice" {step} {steps} {title} {task} {reply} {wide}>
  {#snippet leave()}<button class="button compact" onclick={end}>Stop</button>{/snippet}
  {@render children()}
  {#snippet controls()}
    {#if round.settled}
      <button class="button primary" onclick={goOn} {@attach (button) => button.focus()}>
        {last ? 'Done' : 'Next'}
      </button>
    {:else if unsent}
      <button class="button primary" onclick={() => round.send(unsent)}>Send again</button>
    {:else}
      <button class="button" onclick={() => round.steady && round.give(null)}>Show me</button>
      {@render answer?.()}
    {/if}
  {/snippet}
</StepsFrame>
