<script lang="ts">
  import { once } from '../app/once';
  import type { Refusal } from '../app/refusals/refusal';

  type Props = { action: string; send: (address: string) => Promise<unknown> };
  let { action, send }: Props = $props();
  let address = $state('');
  let problem = $state('');

  const submit = once(async () => {
    problem = '';
    await send(address).catch((refusal: Refusal) => (problem = refusal.message));
  });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void submit();
  }
</script>

<form class="row wrap" {onsubmit}>
  <input
    class="grow"
    type="email"
    autocomplete="email"
    required
    aria-label="Your email address"
    placeholder="Your email address"
    bind:value={address}
  />
  <button class="button grow">{action}</button>
</form>
{#if problem}<p class="bad" role="alert">{problem}</p>{/if}

<style>
  input {
    flex: 99 1 12rem;
  }
  button {
    flex: 1 1 auto;
  }
</style>
