<!-- The dialog of `askFirst`. -->
<script lang="ts">
  import { answer, type Question } from '../app/askFirst.svelte';
  import { afterDoubleTap } from '../app/settling';
  import Sheet from './Sheet.svelte';

  let { question }: { question: Question } = $props();
  let justOpened = $state(true);

  $effect(() => afterDoubleTap(() => (justOpened = false)));

  $effect(() => {
    if (question.holds?.() === false) answer(false);
  });
</script>

<Sheet title={question.title} onclose={() => answer(false)}>
  <p>{question.cost}</p>
  <button
    class={['button primary large', { danger: question.danger }]}
    disabled={justOpened}
    onclick={() => answer(true)}
  >
    {question.confirm}
  </button>
  {#each question.others ?? [] as { label, value } (value)}
    <button class="button" disabled={justOpened} onclick={() => answer(value)}>{label}</button>
  {/each}
  <button class="button" disabled={justOpened} onclick={() => answer(false)}>
    {question.cancel ?? 'Cancel'}
  </button>
</Sheet>

<style>
  p {
    overflow-wrap: anywhere;
  }
  .button:disabled {
    opacity: 1;
  }
  .button.danger {
    background: var(--bad);
  }
</style>
