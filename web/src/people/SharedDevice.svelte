<!-- Keeps a shared device signed in while it is touched, and counts down its last minute. -->
<script lang="ts">
  import { request } from '../app/api';
  import { remembered } from '../app/browser/remembered.svelte';
  import { SHARED_IDLE_SECONDS } from '../app/limits';
  import { signedOut } from '../app/signedOut.svelte';
  import { me, ownName } from './me.svelte';

  const TOLD_EVERY_SECONDS = 60;
  const WARNED_SECONDS = 60;

  /** When any tab last told the server of a touch. */
  const touched = remembered('touched', { at: 0, by: '' });
  let now = $state(Date.now() / 1000);
  const left = $derived(Math.ceil(touched.at + SHARED_IDLE_SECONDS - now));

  function touch() {
    now = Date.now() / 1000;
    if (touched.by === me.id && Math.abs(now - touched.at) < TOLD_EVERY_SECONDS) return;
    const before = { ...touched };
    Object.assign(touched, { at: now, by: me.id });
    // The server refuses a touch that comes too late, and the page is then signed out.
    request('POST', '/me/touch').catch(() => Object.assign(touched, before));
  }

  // The server has just accepted this device, so an hour that has run out was an earlier sitting's.
  if (touched.by !== me.id || Date.now() / 1000 - touched.at >= SHARED_IDLE_SECONDS) touch();

  $effect(() => {
    const timer = setInterval(() => {
      now = Date.now() / 1000;
      if (left > 0 || signedOut.noticed) return;
      signedOut.noticed = true;
      request('DELETE', '/session').catch(() => {}); // Offline, the server does it by itself.
    }, 1000);
    return () => clearInterval(timer);
  });
</script>

<svelte:window onpointerdowncapture={touch} onkeydowncapture={touch} />

{#if left <= WARNED_SECONDS && !signedOut.noticed}
  <p class="panel centred" role="timer">
    Still there, <bdi>{ownName()}</bdi>? Touch the screen, or you are signed out in
    <span class="figures">{Math.max(left, 0)}</span> s.
  </p>
{/if}

<style>
  p {
    position: fixed;
    inset: 0.75rem 0.75rem auto;
    z-index: 20;
    max-width: 30rem;
    margin: auto;
    pointer-events: none;
  }
</style>
