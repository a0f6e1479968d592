<script lang="ts">
  import type { Schemas } from '../../app/types';
  import { SEATINGS } from '../rounds/games';

  type Seating = Schemas['ClubInfo']['seating'];
  let { seating, choose }: { seating: Seating; choose: (chosen: Seating) => void } = $props();
</script>

<div class="row wrap" role="group" aria-label="Who meets whom">
  {#each Object.keys(SEATINGS) as Seating[] as each (each)}
    <button
      type="button"
      class="button grow"
      aria-pressed={each === seating}
      onclick={() => choose(each)}
    >
      {SEATINGS[each].name}
    </button>
  {/each}
</div>
<p class="soft small">{SEATINGS[seating].about}.</p>

<style>
  button {
    min-width: max-content;
    padding: 0 0.3em;
  }
  p {
    margin-top: -0.4rem;
  }
</style>
