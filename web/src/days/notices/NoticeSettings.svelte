<script lang="ts">
  import { me } from '../../people/me.svelte';
  import WaysToBeTold from './WaysToBeTold.svelte';
</script>

{#if !me.school}
  <section class="panel stack">
    <h2>Notices</h2>
    <WaysToBeTold />
  </section>
{/if}
