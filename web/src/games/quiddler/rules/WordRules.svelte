<!-- The house rules on what counts as a word. -->
<script lang="ts">
  import { me } from '../../../people/me.svelte';
  import Choice from '../../../ui/fields/Choice.svelte';
  import Toggle from '../../../ui/fields/Toggle.svelte';
  import type { Options } from '../types';
  import { LIST_MISSING, listIsMissing, renewed } from './hostList';

  type Rules = Pick<Options, 'dictionary' | 'family' | 'allowed_words'>;
  let { options, change }: { options: Rules; change: (some: Partial<Rules>) => void } = $props();

  const hosts = $derived<['host', string][]>(
    me.word_list === null ? [] : [['host', `Host’s list: ${me.word_list}`]],
  );
</script>

<Choice
  label="Dictionary"
  choices={[['full', 'Every word'], ['everyday', 'Everyday words'], ...hosts]}
  bind:value={() => renewed(options).dictionary, (dictionary) => change({ dictionary })}
/>
{#if listIsMissing(options)}<p class="soft small">{LIST_MISSING}</p>{/if}
<Toggle
  label="No rude words"
  hint={me.school ? 'Always, on a school’s server.' : undefined}
  disabled={me.school}
  bind:checked={() => me.school || options.family, (family) => change({ family })}
/>
{#if options.allowed_words.length}
  <button class="button" onclick={() => change({ allowed_words: [] })}>
    Forget the allowed words
  </button>
{/if}
