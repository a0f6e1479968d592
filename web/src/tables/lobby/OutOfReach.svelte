<!-- Why no other device can connect, and what to do about it. -->
<script lang="ts">
  import { attempt, request } from '../../app/api';
  import type { Schemas } from '../../app/types';

  type Props = { kind: 'table' | 'club'; invitation: Schemas['Invitation']; lookAgain: () => void };
  let { kind, invitation, lookAgain }: Props = $props();
  const letPhonesJoin = () => attempt(() => request('POST', '/lan')).then(lookAgain);
</script>

{#if invitation.can_open_lan}
  <p class="soft">
    {kind === 'club'
      ? 'So far, only this computer can reach the club.'
      : 'So far, only this computer can reach the table.'}
  </p>
  <button class="button primary" onclick={letPhonesJoin}>Let phones join</button>
{:else if invitation.lan}
  <p class="soft">This computer is on no network. Connect it to your wifi, then look again.</p>
  <button class="button" onclick={lookAgain}>Look again</button>
{:else}
  <p class="soft">
    {#if kind === 'club'}
      Only this computer can reach the club. For phones to join, whoever runs Tercet must restart it
      with <code>--lan</code>. The club will still be here.
    {:else}
      Only this computer can reach the table. For phones to join, whoever runs Tercet must restart
      it with <code>--lan</code>. The table will still be here.
    {/if}
  </p>
{/if}

<style>
  code {
    white-space: nowrap;
  }
</style>
