<!-- How to join, to be read from across a room. -->
<script lang="ts">
  import { request } from '../../app/api';
  import { siteOf } from '../../app/base';
  import { me } from '../../people/me.svelte';
  import type { Schemas } from '../../app/types';

  let { code, ofClub = false }: { code: string; ofClub?: boolean } = $props();
  const kind = $derived(ofClub ? 'Club' : 'Table');
  const path = $derived(`/${ofClub ? 'classes' : 'tables'}/${code}/invitation`);
</script>

<div class="row">
  {#await request<Schemas['Invitation']>('GET', path) then { links: [link] }}
    {#if link}<img
        src={link.qr}
        alt={ofClub ? 'QR code of the link to this club' : 'QR code of the link to this table'}
      />{/if}
    <p>
      <small class="soft">
        {link && me.invite_only
          ? 'New here? Scan to join'
          : link
            ? `Join at ${siteOf(link.url).replace(/^https?:../, '')}`
            : kind}
      </small>
      <strong>{code}</strong>
    </p>
  {:catch}
    <strong>{code}</strong>
  {/await}
</div>

<style>
  div {
    gap: 0.8em;
    justify-content: center;
  }
  img {
    width: min(6.5em, 36%);
    border-radius: 0.4em;
  }
  p {
    display: grid;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  strong {
    font-size: 2.1em;
    letter-spacing: 0.05em;
    white-space: nowrap;
  }
</style>
