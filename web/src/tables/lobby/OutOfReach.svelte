<!-- Why no other device can connect, and what to do about it. -->
<script lang="ts">
  import { attempt, request } from '../../app/api';
  import type { Schemas } from '../../app/types';

  type Props = { kind: 'table' | 'club'; invitation: Schemas['Invitation']; lookAgain: () => void };
  let { kind, invitation, lookAgain }: Props = $props();
  const letPhonesJoin = () => attempt(() => request('POST', '/lan')).then(lookAgain);
</script>

{#if invitation.can_open_lan}
  <p class="soft">So far, only this computer can reach the {kind}.</p>
  <button class="button primary" onclick={letPhonesJoin}>Let phones join</button>
{:else if invitation.lan}
  <p class="soft">This computer is on no network. Connect it to your wifi, then look again.</p>
  <button class="button" onclick={lookAgain}>Look again</button>
{:else}
  <p class="soft">
    Only this computer can reach the {kind}. For phones to join, whoever runs Tercet must restart it
    with <code>--lan</code>. The {kind} will still be here.
  </p>
{/if}

<style>
  code {
    white-space: nowrap;
  }
</style>
