<!-- A link that signs in, with its QR code. -->
<script lang="ts">
  import { fullUrlOf } from '../app/base';
  import type { Schemas } from '../app/types';
  import CopyField from '../ui/fields/CopyField.svelte';
  import Sheet from '../ui/Sheet.svelte';

  type Props = {
    made: Schemas['PersonalLink' | 'Transfer'];
    replace?: () => void;
    onclose: () => void;
  };
  let { made, replace, onclose }: Props = $props();
  const link = $derived(made.links[0]);
  const lasting = $derived(!('expires_at' in made));
</script>

<Sheet title="Your link" {onclose}>
  {#if lasting}
    <p>
      <strong>Save it now: it is shown only once.</strong> It signs you in on any device, as often as
      you like. Whoever has it can play as you.
    </p>
  {:else}
    <p>Open this on your other device. It works once, for ten minutes. Show it to nobody else.</p>
  {/if}
  {#if link}
    <img src={link.qr} alt="QR code of the link" width="200" height="200" />
  {:else}
    <p class="soft small">
      Until you let phones join, from a table’s waiting room, it works only on this computer.
    </p>
  {/if}
  <CopyField label="Link to your profile" text={link?.url ?? fullUrlOf(`/move#${made.key}`)} />
  {#if lasting}
    <p class="soft small">If this Tercet’s address changes, paste the link into “Sign in” there.</p>
  {:else}
    <p class="soft small">The lasting link that you saved before still works.</p>
    <button class="button" onclick={replace}>Replace my lasting link…</button>
  {/if}
</Sheet>

<style>
  img {
    justify-self: center;
    border-radius: 10px;
  }
</style>
