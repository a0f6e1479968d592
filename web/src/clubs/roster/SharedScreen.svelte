<!-- For a member with no device: who may seat them as a guest. -->
<script lang="ts">
  import Choice from '../../ui/fields/Choice.svelte';
  import { changeClub, rosterOf, type ClubProps, type Member } from '../membership';

  let { club, refresh, member }: ClubProps & { member: Member } = $props();
  const others = $derived(rosterOf(club).filter(({ id }) => id !== member.id));
  const sharer = $derived(others.find(({ id }) => id === member.screen_of));
  let wanted = $state<string>();

  async function choose(id: string) {
    wanted = id;
    await changeClub({ club, refresh }, 'PUT', `/members/${member.id}/screen`, { of: id || null });
    wanted = undefined;
  }
</script>

{#if others.length}
  <Choice
    label="Plays on"
    choices={[
      ['', 'Their own device'],
      ...others.map(({ id, name }): [string, string] => [id, `${name}’s screen`]),
    ]}
    bind:value={() => wanted ?? sharer?.id ?? '', choose}
  />
  {#if sharer}
    <p class="soft small">
      <bdi>{sharer.name}</bdi> can seat them at open tables. In a round, they share with whoever they
      are drawn against. These games score in the club, and are not rated.
    </p>
  {/if}
{/if}
