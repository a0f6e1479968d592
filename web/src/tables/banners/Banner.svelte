<!-- One notice: any seconds left, a sentence, and its buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  type Props = { text: string; seconds?: number; tone?: 'urgent' | 'lost'; children?: Snippet };
  let { text, seconds, tone, children }: Props = $props();
</script>

<div class={['banner paper', tone]}>
  {#if seconds !== undefined}
    <strong class="figures" role="timer" aria-label="{seconds} seconds left">{seconds}</strong>
  {/if}
  <p>{text}</p>
  {#if children}<div class="row wrap">{@render children()}</div>{/if}
</div>

<style>
  .banner {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 10px;
    align-items: center;
    justify-content: end;
    padding: 4px max(10px, (100% - 46rem) / 2);
    border-bottom: 2px solid var(--gold);
    background: var(--surface);
    /* Limited by the width too, or with large text it would leave no room for the game. */
    font-size: min(clamp(0.85rem, 2.6vw, 1.05rem), 5vw);
    font-weight: 600;
    line-height: 1.2;
  }
  strong {
    min-width: 2ch;
    font: 600 1.8em var(--display);
    text-align: center;
  }
  p {
    flex: 1 1 8em;
    padding: 0.2rem 0;
    overflow-wrap: anywhere;
  }
  .banner :global(.button) {
    max-width: 100%;
    padding: 0 0.7em;
  }
  .banner.urgent {
    background: var(--gold);
    color: var(--on-gold);
  }
  .banner.lost {
    border: 0;
    background: #a5290f;
    color: #fff;
    text-align: center;
  }
</style>
