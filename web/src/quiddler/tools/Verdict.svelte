<!-- Whether a word on the sheet counts. The players can agree to allow one. -->
<script lang="ts">
  import Mark from '../Mark.svelte';
  import { checkWord } from './asking';
  import { sheet } from './sheet.svelte';

  let { word, cards }: { word: string; cards: string[] } = $props();

  const letters = $derived(word);
</script>

{#await checkWord(letters, sheet.rules)}
  <Mark {cards} />
{:then { verdict }}
  <Mark {cards} {verdict} />
  {#if verdict === 'not_a_word'}
    <button
      type="button"
      class="button compact"
      onclick={() => sheet.rules.allowed_words.push(word)}
    >
      Allow it
    </button>
  {/if}
{:catch}
  <Mark {cards} />
{/await}
