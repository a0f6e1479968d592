<script lang="ts">
  import type { Connection } from '../../../tables/connection/connection.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Definition from './Definition.svelte';
  import { lookUp } from './lookup';

  interface Props {
    live: Connection;
    /** Words on the table or in a hint. These can be looked up even on one's own turn. */
    onShow: string[][];
    /** On a shared screen, the seat that is looking. */
    reader?: number;
    onclose: () => void;
  }
  let { live, onShow, reader, onclose }: Props = $props();
  const inPlay = $derived(new Set(onShow.map((cards) => cards.join('')).filter(Boolean)));
  let typed = $state('');
</script>

<Sheet title="Dictionary" {onclose}>
  {#await lookUp(live, '') then { two_letter_words }}
    <input
      type="search"
      aria-label="Look up a word"
      placeholder="Look up a word"
      autocapitalize="none"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      maxlength="40"
      bind:value={typed}
    />
    <div class="entry">
      {#if typed.trim()}<Definition entry={lookUp(live, typed, reader)} />{/if}
    </div>
    {#if inPlay.size}
      <h3>Laid or hinted</h3>
      <div class="row wrap shown">
        {#each inPlay as word (word)}
          <button onclick={() => (typed = word)}>{word}</button>
        {/each}
      </div>
    {/if}
    <h3>Two-letter words</h3>
    <div class="short">
      {#each two_letter_words as word (word)}
        <button onclick={() => (typed = word)}>{word}</button>
      {/each}
    </div>
  {:catch error}
    <p>{error.message}</p>
  {/await}
</Sheet>

<style>
  .entry {
    min-height: 3rem;
  }
  .short {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.75rem, 1fr));
    gap: 3px;
    max-height: 42dvh;
    overflow-y: auto;
  }
  .shown {
    gap: 3px;
  }
  .shown button {
    padding: 0 0.9rem;
  }
  button {
    height: 2.75rem;
    border-radius: 7px;
    background: var(--raised);
    font-weight: 600;
  }
</style>
