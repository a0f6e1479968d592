<!-- The felt around a lesson or a practice: progress, the task, a stage, a reply and controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { untappableAfter } from '../app/changes.svelte';
  import MuteButton from '../tables/frame/MuteButton.svelte';
  import type { Reply } from './lessons';

  interface Props {
    /** The page's title. */
    name: string;
    step: number;
    steps: number;
    title: string;
    task: string;
    reply?: Reply;
    wide?: boolean;
    leave: Snippet;
    children: Snippet;
    controls: Snippet;
  }
  let { name, step, steps, title, task, reply, wide, leave, children, controls }: Props = $props();
  let heading: HTMLElement;

  // Each step removes the focused element, so focus the new task's heading.
  $effect(() => {
    void step;
    heading.focus();
  });
</script>

<svelte:head><title>{name} · Tercet</title></svelte:head>

<main class="felt">
  <h1 class="unseen">{name}</h1>
  <div class={['steps', { wide }]} {@attach untappableAfter(() => step)}>
    <div class="bar row">
      {@render leave()}
      <div
        class="progress row grow"
        role="progressbar"
        aria-label="Progress"
        aria-valuemin="1"
        aria-valuemax={steps}
        aria-valuenow={step + 1}
        aria-valuetext="Step {step + 1} of {steps}"
      >
        {#each { length: steps }, index (index)}
          <span class={['grow', { reached: index <= step }]}></span>
        {/each}
      </div>
      <MuteButton />
    </div>
    <div class="task">
      <h2 tabindex="-1" aria-describedby="task" bind:this={heading}>{title}</h2>
      <p id="task" class="soft">{task}</p>
    </div>
    <div class="stage">{@render children()}</div>
    <div class="reply" role="status">
      {#key reply}
        {#if reply}<p class={reply.tone}>{reply.text}</p>{/if}
      {/key}
    </div>
    <div class="controls row">{@render controls()}</div>
  </div>
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
    justify-items: center;
    padding: env(safe-area-inset-top) max(0.6rem, env(safe-area-inset-right))
      max(0.6rem, env(safe-area-inset-bottom)) max(0.6rem, env(safe-area-inset-left));
    overflow: hidden auto;
    overscroll-behavior: none;
    user-select: none;
    -webkit-user-select: none;
  }
  /* Every row but the stage has room to spare, so that no card moves when the words change. */
  .steps {
    display: grid;
    grid-template:
      'bar' minmax(48px, max-content) 'task' minmax(6em, max-content) 'stage' minmax(14em, 1fr)
      'reply' minmax(3.9em, max-content) 'controls' minmax(48px, max-content) / 100%;
    gap: 0.25rem;
    width: min(100%, 40rem);
    min-height: min(100%, 52rem);
    margin-block: auto;
    line-height: 1.25;
  }
  .wide {
    width: min(100%, 56rem);
  }
  .task,
  .reply {
    text-align: center;
    text-wrap: balance;
  }
  .bar {
    grid-area: bar;
  }
  .progress {
    gap: 4px;
    margin-left: 0.3rem;
  }
  .progress span {
    height: 6px;
    border-radius: 3px;
    background: var(--line);
    transition: background 0.3s;
  }
  .progress .reached {
    background: var(--gold);
  }
  .task {
    grid-area: task;
  }
  h2 {
    margin-bottom: 0.2em;
    font-size: 1.5em;
  }
  .stage {
    position: relative;
    grid-area: stage;
    container-type: size;
  }
  .reply {
    display: grid;
    grid-area: reply;
    align-content: center;
  }
  .reply p {
    font-weight: 500;
    animation: appear 0.25s ease-out;
  }
  .good {
    color: var(--good);
  }
  .controls {
    grid-area: controls;
    align-items: stretch;
    width: min(100%, 26rem);
    margin: 0 auto;
  }
  .controls :global(.button) {
    flex: 1 1 auto;
    padding: 0 0.5em;
  }
  @keyframes appear {
    from {
      opacity: 0;
      transform: translateY(4px);
    }
  }
  @media (min-width: 600px) and (min-height: 700px) {
    .steps {
      font-size: 1.15rem;
    }
  }
  /* A phone on its side */
  @media (orientation: landscape) and (max-height: 559px) {
    .steps {
      grid-template:
        'stage bar' 48px 'stage task' auto 'stage reply' minmax(0, 1fr) 'stage controls' 48px
        / 1fr 15rem;
      column-gap: 0.8rem;
      width: min(100%, 56rem);
      height: 100%;
      font-size: 0.92rem;
    }
    .stage {
      margin-top: 0.6rem;
    }
  }
</style>
