<!-- The offer to be told of turns. It shows nothing once that is set up, or declined. -->
<script lang="ts">
  import { remembered } from '../../app/browser/remembered.svelte';
  import { me } from '../../people/me.svelte';
  import { toast } from '../../app/toasts.svelte';
  import TryAgain from '../../ui/page/TryAgain.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { notices } from './notices.svelte';

  const offer = remembered('notices', { declinedBy: '' });
  const mayOffer = $derived(!me.school && offer.declinedBy !== me.id);
  const isTold = $derived(notices.pushIsOn || notices.emailIsOn);
  let open = $state(false);

  // If this fails, the offer waits for another visit.
  $effect(() => void (mayOffer && notices.load().catch(() => {})));

  function decline() {
    [offer.declinedBy, open] = [me.id, false];
    toast('You can turn notices on in your profile.');
  }
</script>

{#if mayOffer && notices.saved && !isTold}
  <button class="button compact" onclick={() => (open = true)}>Tell me when it’s my turn</button>
{/if}
{#if open}
  <Sheet title="Be told" onclose={() => (open = false)}>
    {#await import('./WaysToBeTold.svelte') then { default: WaysToBeTold }}
      <WaysToBeTold />
    {:catch}
      <TryAgain />
    {/await}
    {#if !isTold}<button class="button plain" onclick={decline}>
        Do not offer this again
      </button>{/if}
  </Sheet>
{/if}
