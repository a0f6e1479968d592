<!-- Moves through `count` steps by buttons, a slider or the arrow keys. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';

  let { count, at, onstep }: { count: number; at: number; onstep: (to: number) => void } = $props();

  function step(to: number) {
    if (to >= 0 && to < count) onstep(to);
  }

  function onkeydown(event: KeyboardEvent) {
    const busy = (event.target as Element).closest('input, select, textarea, dialog');
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: count - 1 }[event.key];
    if (to === undefined || busy || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    step(to);
  }
</script>

<svelte:window {onkeydown} />

<div class="stepper row" role="group" aria-label="Step through the game">
  <button
    class="button icon back"
    aria-label="Previous"
    aria-disabled={at <= 0}
    onclick={() => step(at - 1)}
  >
    <Icon name="next" />
  </button>
  <input
    class="grow"
    type="range"
    aria-label="Step"
    min="1"
    max={count}
    value={at + 1}
    oninput={(event) => step(event.currentTarget.valueAsNumber - 1)}
  />
  <span class="soft small figures">{at + 1} / {count}</span>
  <button
    class="button icon primary"
    aria-label="Next"
    aria-disabled={at >= count - 1}
    onclick={() => step(at + 1)}
  >
    <Icon name="next" />
  </button>
</div>

<style>
  /* Above the cards, whose height varies, so that the buttons stay under the finger. */
  .stepper {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 0.3rem 0;
    background: var(--paper);
  }
  .back :global(svg) {
    transform: scaleX(-1);
  }
  span {
    flex: none;
    min-width: 3.2em;
    text-align: center;
  }
</style>
