<!-- A panel over the playing area. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { focusOn } from '../app/browser/focus';

  interface Props {
    title: string;
    delayed?: boolean;
    /** Its top stays put, so that what is added below moves nothing above. */
    growing?: boolean;
    /** Draws what surrounds the heading. */
    header?: Snippet<[Snippet]>;
    children: Snippet;
  }
  let { title, delayed = false, growing = false, header, children }: Props = $props();
  let heading: HTMLElement;

  // A delayed panel is hidden at first, so it takes the focus again when its animation ends.
  $effect(() => focusOn(heading));
</script>

{#snippet titled()}<h2 bind:this={heading}>{title}</h2>{/snippet}

<div
  class={['overlay', { delayed, growing }]}
  onanimationend={(event) => event.target === event.currentTarget && focusOn(heading)}
>
  <section class="paper panel stack" aria-label={title}>
    {#if header}{@render header(titled)}{:else}{@render titled()}{/if}
    {@render children()}
  </section>
</div>

<style>
  .overlay {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: flex;
    align-items: center;
    justify-content: center;
  }
  @media (orientation: portrait) {
    .overlay {
      position: fixed;
      inset: calc(2.9rem + env(safe-area-inset-top)) 0.5rem max(0.5rem, env(safe-area-inset-bottom));
    }
  }
  section {
    width: min(var(--overlay-width, 26rem), 100%);
    max-height: 100%;
    overflow-y: auto;
    box-shadow: 0 12px 50px #0007;
    text-align: center;
  }
  .growing {
    flex-direction: column;
    justify-content: start;
    container: overlay / inline-size;
  }
  .growing::before {
    flex: 0 0 max(0px, 50% - 24rem);
    content: '';
  }
  @media (orientation: landscape) {
    .growing::before {
      flex-basis: max(0px, 50% - 18rem);
    }
  }
  .growing section {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: clamp(12px, 3vw, 1.2rem);
    scrollbar-width: thin;
  }
  .growing section > :global(*) {
    flex: none;
  }
  /* The buttons stay in reach while a long list scrolls behind them. */
  section > :global(.pinned) {
    position: sticky;
    bottom: 0;
    background: var(--surface);
    box-shadow: 0 0.6rem 0 0.9rem var(--surface);
  }
  h2 {
    font-size: var(--title-size, clamp(1.4rem, 5vmin, 2.1rem));
    overflow-wrap: anywhere;
  }
  /* Lets the last cards fly, and keeps a late tap on a card from landing on a button. */
  .delayed {
    animation: arrive 0.3s 0.7s backwards;
  }
  @keyframes arrive {
    from {
      visibility: hidden;
      opacity: 0;
      transform: translateY(12px);
    }
  }
</style>
