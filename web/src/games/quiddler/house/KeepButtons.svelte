<!-- One tap keeps a word for the club. Its button then stays, so that a second tap hits no other. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import type { ClubWords } from './clubWords.svelte';

  type Props = { words: ClubWords; offered: string[]; title: string };
  let { words, offered, title }: Props = $props();
  let tapped = $state<string[]>([]);
  const kept = $derived(tapped.filter((word) => words.value?.allowed.includes(word)));
  const shown = $derived([...offered, ...kept.filter((word) => !offered.includes(word))].sort());

  function keep(word: string) {
    if (!tapped.includes(word)) tapped.push(word);
    void words.add(word);
  }
</script>

{#if shown.length}
  <h3>{title}</h3>
  <div class="row wrap">
    {#each shown as word (word)}
      <button class="button grow" disabled={kept.includes(word)} onclick={() => keep(word)}>
        {#if kept.includes(word)}<Icon name="check" /> Kept “{word}”{:else}Keep “{word}”{/if}
      </button>
    {/each}
  </div>
{/if}
