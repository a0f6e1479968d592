<!-- Typing a word. With a real keyboard, any letter starts it. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { gameKey } from '../../../app/browser/keyboard';
  import { toast } from '../../../app/toasts.svelte';
  import type { Typed } from '../cards/fitting';

  interface Props {
    /** The letters of the word as it lies. */
    letters: string;
    /** Lays the text out in cards, as far as it can. */
    spell: (text: string) => Typed;
    /** If it returns a promise, what is typed meanwhile waits for the cards that come next. */
    ondone: () => unknown;
  }
  let { letters, spell, ondone }: Props = $props();
  let field: HTMLInputElement;
  /** Text that the cards spell only in part. It stays in the field, so that no letter is skipped. */
  let ahead = $state.raw<{ text: string; typed: Typed; laid: string }>();
  const unlaid = $derived(ahead?.laid === letters ? ahead : undefined);
  let waiting = $state<string>();
  const text = $derived(waiting ?? unlaid?.text ?? letters);
  // Cards that are moved by hand replace it for good.
  $effect(() => {
    if (!unlaid) ahead = undefined;
  });

  const refuse = (word: string) => toast(`Your free cards cannot spell “${word}”.`);

  function finish() {
    const unfinished = text === letters ? '' : text;
    ahead = undefined;
    if (!unfinished) return void waitFor(ondone());
    spell('');
    refuse(unfinished);
  }

  async function waitFor(laying: unknown) {
    if (!(laying instanceof Promise)) return;
    waiting = '';
    await laying;
    await tick();
    const typed = waiting;
    waiting = undefined;
    if (typed.trim()) enter(typed.trimStart());
  }

  function oninput() {
    if (waiting === undefined) enter(field.value);
    else waiting = field.value;
    field.value = text;
  }

  function enter(input: string) {
    const words = input.toLowerCase().split(/[^a-z]+/);
    for (const [index, word] of words.entries()) {
      if (index) finish();
      if (waiting !== undefined) return void (waiting = words.slice(index).join(' '));
      if (index && !word) break;
      const typed = spell(word);
      if (typed === 'impossible') refuse(word);
      ahead = typed === 'whole' ? undefined : { text: word, typed, laid: letters };
    }
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Enter') {
      if (waiting === undefined) finish();
      else waiting += ' ';
    }
    if (event.key === 'Escape') field.blur();
  }

  function startTyping(event: KeyboardEvent) {
    if (gameKey(event) && /^([a-z]|Backspace)$/i.test(event.key)) field.focus();
  }
</script>

<svelte:window onkeydown={startTyping} />

<input
  class="grow"
  data-word-field
  aria-label="Type a word"
  aria-invalid={unlaid?.typed === 'impossible'}
  placeholder="Or type"
  autocapitalize="none"
  autocomplete="off"
  autocorrect="off"
  spellcheck="false"
  enterkeyhint="next"
  maxlength="40"
  value={text}
  bind:this={field}
  {oninput}
  {onkeydown}
/>

<style>
  input {
    width: 0;
    min-width: min(5em, 100%);
    user-select: text;
    -webkit-user-select: text;
  }
  input:not(:placeholder-shown) {
    font-weight: 700;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  [aria-invalid='true'] {
    color: var(--bad);
  }
</style>
