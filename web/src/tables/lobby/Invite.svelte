<script lang="ts">
  import { attempt, request } from '../../app/api';
  import { followNews } from '../../app/live/news';
  import { me } from '../../people/me.svelte';
  import type { Schemas } from '../../app/types';
  import CopyField from '../../ui/fields/CopyField.svelte';
  import OutOfReach from './OutOfReach.svelte';

  const OFFER_HELP_AFTER_MS = 45_000;

  type Props = { kind: 'table' | 'club'; code: string; alone: boolean };
  let { kind, code, alone }: Props = $props();
  const path = $derived(`/${kind === 'table' ? 'tables' : 'classes'}/${code}/invitation`);
  const ofClub = $derived(kind === 'club');
  let invitation = $state<Schemas['Invitation']>();
  let chosen = $state(0);
  let waitedLong = $state(false);
  const link = $derived(invitation?.links[chosen]);

  async function load() {
    invitation = await attempt(() => request('GET', path));
  }

  $effect(() => void load());
  // Its invitation may have been taken back, by this player or by a ban.
  $effect(() => {
    if (me.invite_only) return followNews({ heard: ({ type }) => type === 'home' && void load() });
  });

  $effect(() => {
    if (!link) return;
    const timer = setTimeout(() => (waitedLong = true), OFFER_HELP_AFTER_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="row wrap ticket">
  {#if link}<img
      src={link.qr}
      alt={ofClub ? 'QR code of the link to this club' : 'QR code of the link to this table'}
    />{/if}
  <div>
    <p class="soft small">
      {link ? 'Scan, or join with the code' : ofClub ? 'The club’s code' : 'The table’s code'}
    </p>
    <p class={['code', { large: kind === 'club' }]}>{code}</p>
  </div>
</div>
{#if link && invitation}
  <CopyField label={ofClub ? 'Link to this club' : 'Link to this table'} text={link.url} />
  {#if me.invite_only}
    <p class="soft small">
      The link lets newcomers in for a day or two, and the code alone does not. You can take it back
      in your profile.
    </p>
  {/if}
  <details open={waitedLong && alone}>
    <summary>Nobody arriving?</summary>
    <ul class="soft small stack">
      <li>If Tercet runs at home, phones must be on the same wifi, not on mobile data.</li>
      <li>Guest, hotel and campus wifi often keep devices apart. A phone’s hotspot does not.</li>
      <li>The host’s firewall must let Python, or Tercet’s port, in. A VPN can block it too.</li>
    </ul>
    {#if invitation.links.length > 1}
      <button
        class="button small"
        onclick={() => (chosen = (chosen + 1) % invitation!.links.length)}
      >
        Try this computer’s other address
      </button>
    {/if}
  </details>
{:else if invitation}
  <OutOfReach {kind} {invitation} lookAgain={load} />
{/if}

<style>
  .ticket {
    gap: 0.4rem 1rem;
  }
  .ticket div {
    flex: 1;
    min-width: min-content;
  }
  img {
    flex: none;
    width: min(9.5rem, 42%);
    border-radius: 10px;
  }
  .code {
    font: 700 clamp(1.4rem, 6.4vw, 2.1rem) var(--text);
    letter-spacing: 0.08em;
  }
  .large {
    font-size: clamp(1.4rem, 4.4vw, 3.1rem);
  }
  ul {
    gap: 0.4rem;
    margin-bottom: 0.5rem;
  }
</style>
