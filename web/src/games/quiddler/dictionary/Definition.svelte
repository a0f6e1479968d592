<script lang="ts">
  import type { Entry } from '../types';
  import { meantInWords } from './lookup';
  import { explained } from './rulings';

  let { entry: asked }: { entry: Promise<Entry> } = $props();
</script>

<div aria-live="polite">
  {#await asked}
    …
  {:then entry}
    <p>
      {#if entry.verdict === 'word'}
        <strong>{entry.word}</strong> <span class="good">counts.</span>
      {:else}
        <strong>{entry.word}</strong> <span class="bad">does not count.</span>
      {/if}
      {#if entry.reason !== 'word'}{explained(entry)}{/if}
      {#if entry.verdict === 'word' && !entry.senses.length}We have no definition of it.{/if}
      {meantInWords(entry)}
    </p>
    {#if entry.senses.length}
      <ol class={{ several: entry.senses.length > 1 }}>
        {#each entry.senses as { base, part, text }, index (index)}
          <li>
            <span class="soft">
              <i lang="en">{part}</i>
              {base === entry.word ? '' : `(from ${base})`}
            </span> <span lang="en">{text}</span>
          </li>
        {/each}
      </ol>
    {/if}
  {:catch error}
    <p class="bad">{error.message}</p>
  {/await}
</div>

<style>
  div {
    overflow-wrap: anywhere;
    text-align: left;
  }
  ol {
    margin: 0.15rem 0 0;
    padding: 0;
    list-style: none;
    font-size: 0.95em;
  }
  .several {
    padding-left: 1.4em;
    list-style: decimal;
  }
</style>
