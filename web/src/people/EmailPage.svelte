<!-- Where a mailed link leads. It waits for a tap, because mail scanners open links too. -->
<script lang="ts">
  import { request } from '../app/api';
  import { urlOf } from '../app/base';
  import { keyFromAddress } from './linkKey.svelte';
  import { once } from '../app/once';
  import type { Refusal } from '../app/refusals/refusal';
  import Notice from '../ui/page/Notice.svelte';

  const WORDS = {
    confirm: {
      question: 'Get email from Tercet?',
      effect:
        'You will be told of your turns, and can sign in by email. If you did not ask for this, close this page.',
      button: 'Confirm my address',
      done: 'Your address is confirmed',
    },
    unsubscribe: {
      question: 'Stop these emails?',
      effect:
        'Notices to this address stop, for every profile that has it. Your games carry on, and you can still sign in by email.',
      button: 'Unsubscribe',
      done: 'You are unsubscribed',
    },
  };

  let { action }: { action: keyof typeof WORDS } = $props();
  const words = $derived(WORDS[action]);
  const key = keyFromAddress();
  let usedKey = $state<string>();
  let problem = $state('');
  const done = $derived(usedKey === key.value);

  const send = once(async () => {
    problem = '';
    await request('POST', `/email/${action}`, { key: key.value }).then(
      () => (usedKey = key.value),
      (refusal: Refusal) => (problem = refusal.message),
    );
  });
</script>

<Notice title={done ? words.done : words.question}>
  {#if !key.value}
    <p>Open the link in the email again.</p>
  {:else if !done}
    <p>{words.effect}</p>
    {#if problem}<p class="bad" role="alert">{problem}</p>{/if}
    <button class="button primary large" onclick={send}>{words.button}</button>
  {/if}
  <a class="button" href={urlOf('/')}>Go home</a>
</Notice>
