<!-- Dark on white in either theme, since it is made for paper. -->
<script lang="ts">
  import { urlOf } from '../../app/base';
  import type { Schemas } from '../../app/types';

  let { card, club, url }: { card: Schemas['Card']; club: string; url: string } = $props();
  const qr = $derived(card.links[0]?.qr);
</script>

<div class="card">
  <div class="words">
    <p class="row club">
      <img src={urlOf('/icon.svg')} alt="" width="20" height="20" /><bdi class="clipped">
        {club}
      </bdi>
    </p>
    <p class={['name', { long: card.name.length > 20 }]}><bdi>{card.name}</bdi></p>
    <p>
      {#if card.profile_name !== card.name}Your profile is <strong>
          {card.profile_name}
        </strong>.{/if}
      {#if qr}Scan to play.{:else}Open <span class="url">{url}</span> to play.{/if}
      Keep this card to yourself.
    </p>
  </div>
  {#if qr}<img class="qr" src={qr} alt="QR code that signs in {card.name}" />{/if}
</div>

<style>
  .card {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: 0.7rem;
    border: 1.5px dashed #14524d;
    border-radius: var(--radius);
    background: #fff;
    color: #1f2a2b;
    font-size: 0.875rem;
    line-height: 1.3;
    break-inside: avoid;
  }
  .words {
    display: grid;
    flex: 1;
    gap: 0.4rem;
    align-content: space-between;
    align-self: stretch;
  }
  .club {
    gap: 0.35rem;
    color: #14524d;
    font-weight: 600;
  }
  img {
    flex: none;
  }
  .name {
    font: 600 1.4rem/1.1 var(--display);
    overflow-wrap: anywhere;
  }
  .long {
    font-size: 1rem;
  }
  .url {
    font-family: monospace;
    overflow-wrap: anywhere;
  }
  .qr {
    width: min(38mm, 46%);
  }
</style>
