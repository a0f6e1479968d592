<!-- Whether a word on the sheet counts. The players can agree to allow one. -->
<script lang="ts">
  import { meantInWords } from '../dictionary/lookup';
  import { explained } from '../dictionary/rulings';
  import WordScore from '../hand/WordScore.svelte';
  import { checkWord } from './checkWord';
  import { sheet } from './keptSheets.svelte';

  let { word, cards }: { word: string; cards: string[] } = $props();

  const letters = $derived(word);
</script>

{#await checkWord(letters, sheet.rules)}
  <WordScore {cards} />
{:then entry}
  {const { verdict, reason } = $derived(entry)}
  <WordScore {cards} {verdict} {reason} />
  {#if verdict === 'not_a_word'}
    <button
      type="button"
      class="button compact"
      onclick={() => sheet.rules.allowed_words.push(word)}
    >
      Allow it
    </button>
  {/if}
  {#if reason !== 'word'}<small class="soft">
      {explained(entry)}
      {entry.definition ? `It means: ${entry.definition}.` : meantInWords(entry)}
    </small>{/if}
{:catch}
  <WordScore {cards} />
{/await}

<style>
  small {
    flex-basis: 100%;
  }
</style>
