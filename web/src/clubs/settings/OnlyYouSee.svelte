<script lang="ts">
  import { me } from '../../people/me.svelte';
</script>

{#if me.school}
  <p class="soft small">
    This is a school’s server: what you type is seen only by you, and never on the big screen.
  </p>
{/if}
