<!-- What is said over any screen: a passing message, and a call to a table. -->
<script lang="ts" module>
  /** A modal dialog covers the page's toast, so each has its own. Only the newest is used. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- a teardown reads state as it was
  const mounted = new Set<symbol>();
  let layers = $state.raw<symbol[]>([]);
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { toasts } from '../app/toasts.svelte';
  import Icon from './Icon.svelte';

  let { inSheet = false }: { inSheet?: boolean } = $props();
  const layer = Symbol();
  const onTop = $derived(layers.at(-1) === layer);

  /** Where a message may begin when it is shown at the top. */
  function measureTimers({ style }: HTMLElement) {
    const timers = toasts.shown ? [...document.querySelectorAll('[data-keep-in-view]')] : [];
    const lowest = Math.max(0, ...timers.map((timer) => timer.getBoundingClientRect().bottom));
    style.setProperty('--below-timers', `${lowest}px`);
  }

  onMount(() => {
    layers = [...mounted.add(layer)];
    return () => {
      mounted.delete(layer);
      layers = [...mounted];
    };
  });
</script>

<div class={['toasts', { 'in-sheet': inSheet }]} role="alert" {@attach measureTimers}>
  {#if onTop && toasts.shown}
    {const { message, cards, Cards } = $derived(toasts.shown)}
    <p class="said">
      {#if Cards && cards}<Cards {cards} />{/if}{message}
    </p>
  {/if}
  {#if onTop && toasts.call}
    <div class="call paper row wrap">
      <p class="grow">{toasts.call.message}</p>
      <a class="button primary" href={toasts.call.href}>Go there</a>
      <button class="button icon plain" aria-label="Stay here" onclick={toasts.call.dismiss}>
        <Icon name="close" />
      </button>
    </div>
  {/if}
</div>

<style>
  /* Above a game's buttons, and clear of the menu, the scores and the clocks at the top. */
  .toasts {
    position: fixed;
    inset: auto 0.5rem calc(56px + max(0.5rem, env(safe-area-inset-bottom)));
    z-index: 20;
    display: grid;
    gap: 0.4rem;
    justify-items: center;
    pointer-events: none;
  }
  /* A phone's keyboard would hide it. */
  @media (hover: none) {
    :global(body:has(input:focus:not([type='checkbox'], [type='range']))) .toasts:not(.in-sheet) {
      inset: max(var(--below-timers) + 0.5rem, env(safe-area-inset-top)) 0.5rem auto;
    }
  }
  /* A game on a phone's side has its cards on the left, and its status on the right. */
  @media (orientation: landscape) and (max-height: 559px) {
    .toasts {
      left: max(0.5rem, 100% - 14rem);
    }
  }
  /* Over the title: below any countdown, beside Close, and far from the sheet's buttons. */
  .toasts.in-sheet {
    position: sticky;
    inset: 0 auto auto;
    align-content: start;
    height: 0;
    padding: 0 3.4rem 0 0.5rem;
    translate: 0 0.4rem;
  }
  .said,
  .call {
    max-width: min(32rem, 100%);
    border-radius: var(--radius);
    box-shadow: 0 6px 24px #0005;
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .said {
    display: grid;
    grid-template-columns: minmax(0, auto);
    justify-items: center;
    gap: 0.4rem;
    padding: 0.7rem 1.1rem;
    background: var(--gold);
    color: var(--on-gold);
  }
  .call {
    gap: 0.3rem;
    justify-content: end;
    padding: 0.4rem 0.1rem 0.4rem 0.8rem;
    border: 2px solid var(--gold);
    background: var(--surface);
    pointer-events: auto;
  }
  .call p {
    flex: 1 1 7rem;
  }
</style>
