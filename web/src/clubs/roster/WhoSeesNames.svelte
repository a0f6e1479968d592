<script lang="ts">
  import { me } from '../../people/me.svelte';
  import type { Club } from '../membership';

  let { club }: { club: Club } = $props();
</script>

{#if !me.school || !club.by_approval}
  <p class="soft small">
    {#if !me.school}Only members see the names that you type.{/if}
    {#if !club.by_approval}Once you type one, newcomers need a leader’s approval.{/if}
  </p>
{/if}
