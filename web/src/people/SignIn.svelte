<!-- For someone with no link to open: it is for an old address, or they need one by email. -->
<script lang="ts">
  import { request } from '../app/api';
  import { me } from './me.svelte';
  import EmailForm from './EmailForm.svelte';

  let { code, onkey }: { code?: string; onkey: (key: string) => void } = $props();
  let pasted = $state('');
  let mailedTo = $state('');

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    onkey(pasted.trim().split('#').at(-1)!);
  }

  async function mail(address: string) {
    await request('POST', '/email/sign-in', { address, code });
    mailedTo = address;
  }
</script>

<div class="panel stack">
  <form class="stack" {onsubmit}>
    <label for="personal-link">Paste your personal link, even from an old address.</label>
    <div class="row">
      <input id="personal-link" class="grow" required autocomplete="off" bind:value={pasted} />
      <button class="button primary">Go on</button>
    </div>
  </form>
  {#if mailedTo}
    <p role="status">
      If <strong>{mailedTo}</strong> is confirmed here, a link is on its way. It works once, for 15 minutes.
    </p>
  {:else if me.email_available}
    <p>Or use the address at which you get this Tercet’s email.</p>
    <EmailForm action="Email me a sign-in link" send={mail} />
  {/if}
  <p class="soft small">
    No link? Get one in your profile on a device where you are signed in, or from whoever runs this
    Tercet.
  </p>
</div>

<style>
  .panel {
    text-align: left;
  }
</style>
