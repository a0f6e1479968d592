<script lang="ts">
  import { plural } from '../../../app/languages/words';
  import { me } from '../../../people/me.svelte';
  import type { Schemas } from '../../../app/types';
  import type { ClubWords } from './clubWords.svelte';

  const WHY: Record<Schemas['Skipped']['why'], (text: string) => string> = {
    title: (text) => `Left out: “${text}” looks like a title.`,
    phrase: (text) => `Left out: “${text}” is more than one word.`,
    not_letters: (text) => `Left out: “${text}” has something other than the letters A to Z.`,
    too_short: (text) => `Left out: “${text}” is only one letter.`,
    too_long: (text) => `Left out: “${text}” is longer than any hand can spell.`,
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
  <span class="soft small">
    {me.school ? `Up to ${words.value?.limit} words.` : `Up to ${words.value?.limit} of each.`}
  </span>
</div>
<div role="status">
  {#if outcome}
    {#if outcome.words.length}
      {const count = $derived(outcome.words.length)}
      <p>
        {outcome.banned
          ? plural(count, 'Banned # word.', 'Banned # words.')
          : plural(count, 'Allowed # word.', 'Allowed # words.')}
      </p>
    {:else}
      <p class="bad">There is no word in that.</p>
    {/if}
    {#each outcome.skipped.slice(0, SKIPPED_SHOWN) as skipped (skipped)}
      <p class="soft small">{WHY[skipped.why](skipped.text)}</p>
    {/each}
    {#if outcome.skipped.length > SKIPPED_SHOWN}
      <p class="soft small">
        {plural(
          outcome.skipped.length - SKIPPED_SHOWN,
          'And # more was left out.',
          'And # more were left out.',
        )}
      </p>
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
