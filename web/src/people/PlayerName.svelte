<!-- A name that opens its owner's public profile. A bot's, or any at a school, opens nothing. -->
<script lang="ts">
  import { urlOf } from '../app/base';
  import { me } from './me.svelte';

  /** `apart` opens a new tab, for a page that must stay open. */
  type Props = { player: string | null; name: string; apart?: boolean };
  let { player, name, apart = false }: Props = $props();
</script>

{#if player && !me.school}
  <a class="clipped" href={urlOf(`/p/${player}`)} target={apart ? '_blank' : undefined}>
    <bdi>{name}</bdi>
  </a>
{:else}
  <bdi class="clipped">{name}</bdi>
{/if}

<style>
  a,
  bdi.clipped {
    display: inline-block;
    max-width: 100%;
    vertical-align: middle;
  }
  a {
    min-width: 24px;
    min-height: 24px;
    color: inherit;
    text-decoration-color: var(--line);
  }
</style>
