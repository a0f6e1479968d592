<!-- A heading over the things that wait for this player. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  type Props = { title: string; count?: number; urgent?: boolean; children: Snippet };
  let { title, count, urgent = false, children }: Props = $props();
</script>

<section class={['stack', { 'felt urgent': urgent }]} aria-label={title}>
  <header class="row wrap">
    <h2>{title}</h2>
    {#if count}<span class="count figures">{count}</span>{/if}
  </header>
  {@render children()}
</section>

<style>
  section {
    gap: 0.45rem;
  }
  h2 {
    font-size: 1.15rem;
  }
  .urgent {
    gap: 0.7rem;
    padding: clamp(10px, 3vw, 1.4rem);
    border-radius: 24px;
  }
  .urgent h2 {
    padding-left: 0.3rem;
    font-size: 1.6rem;
  }
  .count {
    min-width: 1.7em;
    padding: 0.1em 0.4em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 700;
    text-align: center;
  }
</style>
