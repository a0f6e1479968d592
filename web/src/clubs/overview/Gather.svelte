<!-- A new club's first steps, shown to its leader until the first round. -->
<script lang="ts">
  import Invite from '../../tables/lobby/Invite.svelte';
  import { rosterOf, type ClubProps } from '../membership';
  import ClubName from '../settings/ClubName.svelte';

  let { club, refresh, pasteNames }: ClubProps & { pasteNames: () => void } = $props();
</script>

<section class="panel side-by-side" aria-label="Gather your people">
  <div class="stack">
    <h2>Gather your people</h2>
    <Invite kind="club" code={club.code} alone={rosterOf(club).length < 2} />
  </div>
  <div class="stack">
    <ClubName {club} {refresh} />
    <p class="soft">Have a class list? Paste it, and print a sign-in card for everyone.</p>
    <button class="button" onclick={pasteNames}>Paste a list of names</button>
  </div>
</section>

<style>
  section {
    column-gap: 2.5rem;
  }
</style>
