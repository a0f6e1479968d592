<script lang="ts">
  import { me } from '../../people/me.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Member } from '../membership';
  import Face from './Face.svelte';

  let { member, open }: { member: Member; open?: () => void } = $props();
  const notes = $derived(
    [
      member.id === me.id ? 'You' : member.here && 'Here',
      member.leader && 'Leader',
      member.status === 'benched' && !member.leader && 'Sitting out',
      member.profile_name !== member.name &&
        (me.school ? `Plays as ${member.profile_name}` : `Profile: ${member.profile_name}`),
      member.screen_of && 'Shares a screen',
      member.may_get_card && !member.has_card && 'No card yet',
    ].filter(Boolean),
  );
</script>

{#snippet contents()}
  <span class={['face', { here: member.here }]}><Face {member} /></span>
  <span class="grow about">
    <strong class="clipped"><bdi>{member.name}</bdi></strong>
    {#if notes.length}<small class="soft">{notes.join(' · ')}</small>{/if}
  </span>
  {#if member.leader}<Icon name="crown" />{/if}
{/snippet}

{#if open}
  <button class="row tile" aria-haspopup="dialog" onclick={open}>{@render contents()}</button>
{:else}
  <div class="row tile">{@render contents()}</div>
{/if}

<style>
  .tile {
    gap: 0.6rem;
    width: 100%;
    height: 100%;
    min-height: 50px;
    padding: 0.3rem 0.7rem 0.3rem 0.5rem;
    border-radius: var(--radius);
    background: var(--paper);
    text-align: start;
  }
  .about {
    display: grid;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .face {
    position: relative;
    display: flex;
    flex: none;
  }
  .here::after {
    content: '';
    position: absolute;
    right: -3px;
    bottom: -3px;
    width: 0.85rem;
    height: 0.85rem;
    box-sizing: border-box;
    border: 2px solid var(--paper);
    border-radius: 50%;
    background: var(--green);
  }
</style>
