<!-- Under a player's result: it now counts as seen, and their rivals can be challenged. -->
<script lang="ts">
  import { request } from '../app/api';
  import { me } from '../people/me.svelte';
  import KeepProfile from '../people/KeepProfile.svelte';
  import type { Connection } from '../tables/connection/connection.svelte';
  import ChallengeButtons from './challenges/ChallengeButtons.svelte';

  let { live }: { live: Connection } = $props();
  const table = $derived(live.table);
  const rivals = $derived(
    table.seats.flatMap(({ player: id, name, guest, left }) =>
      id && id !== me.id && !guest && !left ? [{ id, name }] : [],
    ),
  );
  const mayChallenge = $derived(
    !me.school && !table.classroom && table.why_not_rated !== 'never_played',
  );
  let visibilityState = $state(document.visibilityState);

  // If this fails, the result stays on the home page, which does no harm.
  $effect(() => {
    if (visibilityState === 'visible') request('PUT', `/me/seen/${live.code}`).catch(() => {});
  });
</script>

<svelte:document bind:visibilityState />

{#if mayChallenge && rivals.length}
  <ChallengeButtons {rivals} titled />
  <KeepProfile />
{/if}
