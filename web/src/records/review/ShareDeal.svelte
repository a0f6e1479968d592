<script lang="ts">
  import { host } from '../../app/host';
  import { attempt, request } from '../../app/api';
  import { fullUrlOf, siteOf } from '../../app/base';
  import type { Schemas } from '../../app/types';
  import { openTable } from '../../tables/starting';
  import CopyField from '../../ui/fields/CopyField.svelte';

  let { code }: { code: string } = $props();
  let site = $state(fullUrlOf(''));
  let invitationPart = $state('');

  // This page's own address may be localhost, which is no use to a friend.
  async function findAddress() {
    const invitation = await request<Schemas['Invitation']>('GET', `/tables/${code}/invitation`);
    const url = invitation.links[0]?.url;
    if (url) [site, invitationPart] = [siteOf(url), new URL(url).hash];
  }

  $effect(() => void (host.device || attempt(findAddress)));
</script>

<section class="panel stack">
  {#if !host.device}
    <h2>Could a friend do better?</h2>
    <CopyField label="The link to this deal" text="{site}/deal/{code}{invitationPart}" />
  {/if}
  <button class="button primary" onclick={() => openTable(`/tables/${code}/same-deal`)}>
    Play this deal
  </button>
</section>
