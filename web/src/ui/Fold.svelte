<!-- One line of a panel, which opens. Its content exists only while it is open. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  type Props = { title: string; about?: string; count?: number; open?: boolean; children: Snippet };
  let { title, about, count, open = $bindable(false), children }: Props = $props();
</script>

<details bind:open>
  <summary class="row">
    <span class={about ? 'title' : 'grow'}>{title}</span>
    {#if about}<bdi class="grow clipped soft small">{about}</bdi>{/if}
    {#if count}<span class="soft small figures">{count}</span>{/if}
    <span class="arrow"><Icon name="next" /></span>
  </summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  .title {
    flex: none;
  }
  bdi {
    font-weight: 400;
  }
  details:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .arrow {
    flex: none;
    transform: rotate(90deg);
  }
  [open] .arrow {
    transform: rotate(-90deg);
  }
  div {
    padding-bottom: 0.8rem;
  }
</style>
