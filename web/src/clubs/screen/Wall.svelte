<!-- A list as large as the screen allows. If it is too long, its pages take turns. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { fit, GAP, type Size } from './fit';

  const PAGE_MS = 8000;

  type Props = { label: string; items: Item[]; size: Size; show: Snippet<[Item]> };
  let { label, items, size, show }: Props = $props();
  let [width, height, rem] = $state([0, 0, 0]);
  let turns = $state(0);
  const { scale, columns, rows, perPage, pages } = $derived(
    fit(items.length, size, { width: width / (rem || 1), height: height / (rem || 1) }),
  );
  const page = $derived(turns % pages);

  $effect(() => {
    const timer = setInterval(() => turns++, PAGE_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="wall">
  <div class="room" bind:clientWidth={width} bind:clientHeight={height}>
    <ul
      class="items"
      aria-label={label}
      style:font-size="{scale}rem"
      style:gap="{GAP}rem"
      style:grid-template-rows="repeat({rows}, {size.height}em)"
      style:grid-template-columns="repeat({columns}, minmax(0, {size.width * 1.6}em))"
    >
      {#each items.slice(page * perPage, (page + 1) * perPage) as item, place (place)}
        <li>{@render show(item)}</li>
      {/each}
    </ul>
  </div>
  <p class="soft" bind:offsetHeight={rem}>{pages > 1 ? `Page ${page + 1} of ${pages}` : ''}</p>
</div>

<style>
  .wall {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    height: 100%;
  }
  .room {
    position: relative;
  }
  ul {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-flow: column;
    place-content: center;
  }
  /* It is one rem high, which is how the script learns a rem in pixels. */
  p {
    height: 1rem;
    font-size: 0.875rem;
    text-align: center;
  }
</style>
