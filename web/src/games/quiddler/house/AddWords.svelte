<script lang="ts">
  import { counted } from '../../../app/format';
  import { me } from '../../../people/me.svelte';
  import type { Schemas } from '../../../app/types';
  import type { ClubWords } from './clubWords.svelte';

  const WHY: Record<Schemas['Skipped']['why'], string> = {
    title: 'looks like a title',
    phrase: 'is more than one word',
    not_letters: 'has something other than the letters A to Z',
    too_short: 'is only one letter',
    too_long: 'is longer than any hand can spell',
  };
  const SKIPPED_SHOWN = 8;

  let { words }: { words: ClubWords } = $props();
  let text = $state('');
  let busy = $state(false);
  let outcome = $state<Schemas['WordsRead'] & { banned: boolean }>();

  async function add(banned: boolean) {
    busy = true;
    const read = await words.add(text, banned);
    busy = false;
    outcome = read && { ...read, banned };
    if (read?.words.length) text = '';
  }
</script>

<label class="stack">
  <span>Type a word, or paste a list</span>
  <textarea rows="3" autocapitalize="none" spellcheck="false" bind:value={text}></textarea>
</label>
<div class="row wrap">
  {#if !me.school}
    <button class="button primary" disabled={busy || !text.trim()} onclick={() => add(false)}>
      Allow
    </button>
  {/if}
  <button class="button" disabled={busy || !text.trim()} onclick={() => add(true)}>Ban</button>
  <span class="soft small">Up to {words.value?.limit} {me.school ? 'words' : 'of each'}.</span>
</div>
<div role="status">
  {#if outcome}
    {#if outcome.words.length}
      <p>{outcome.banned ? 'Banned' : 'Allowed'} {counted(outcome.words.length, 'word')}.</p>
    {:else}
      <p class="bad">There is no word in that.</p>
    {/if}
    {#each outcome.skipped.slice(0, SKIPPED_SHOWN) as skipped (skipped)}
      <p class="soft small">Left out: “<bdi>{skipped.text}</bdi>” {WHY[skipped.why]}.</p>
    {/each}
    {#if outcome.skipped.length > SKIPPED_SHOWN}
      <p class="soft small">And {outcome.skipped.length - SKIPPED_SHOWN} more were left out.</p>
    {/if}
  {/if}
</div>

<style>
  label {
    gap: 0.3rem;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
