<script lang="ts">
  import { Guard } from '../../../app/settling';
  import Icon from '../../../ui/Icon.svelte';

  type Props = { title: string; words: string[]; remove?: (word: string) => unknown };
  let { title, words, remove }: Props = $props();
  const removal = new Guard();

  // The next word takes a removed one's place, where the second tap of a double tap would hit it.
  function removeOne(word: string, { timeStamp }: MouseEvent) {
    if (removal.isUp(timeStamp)) return;
    removal.raise(timeStamp);
    remove?.(word);
  }
</script>

{#if words.length}
  <h3>{title} <span class="soft figures">· {words.length}</span></h3>
  <ul class="row wrap" aria-label={title}>
    {#each words as word (word)}
      <li class="row">
        <span class="clipped">{word}</span>
        {#if remove}
          <button aria-label="Remove {word}" onclick={(event) => removeOne(word, event)}>
            <Icon name="close" />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    gap: 0.3rem;
  }
  li {
    gap: 0;
    max-width: 100%;
    min-height: 44px;
    padding: 0 0.9rem;
    border-radius: 22px;
    background: var(--raised);
  }
  button {
    flex: none;
    width: 44px;
    height: 44px;
    margin-right: -0.9rem;
    font-size: min(0.875rem, 20px);
  }
</style>
