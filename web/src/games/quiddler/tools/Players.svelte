<script lang="ts">
  import { NAME_CHARACTERS, roomFor } from '../../../app/limits';
  import Avatar from '../../../ui/Avatar.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { FEWEST_PLAYERS, MOST_PLAYERS } from '../rules/limits';
  import JoinDialog from './JoinDialog.svelte';
  import { stillPlaying } from './sheet';
  import { sheet } from './keptSheets.svelte';
  import { nameOf } from './sheet.svelte';

  let joining = $state(false);
  const playing = $derived(stillPlaying(sheet).length);
  const over = $derived(sheet.rounds.length >= sheet.rules.rounds);
</script>

{#each sheet.names.keys() as seat (seat)}
  <div class="row">
    <Avatar name={nameOf(seat)} {seat} />
    <input
      class="grow"
      aria-label="Player {seat + 1}"
      placeholder="Player {seat + 1}"
      maxlength={roomFor(NAME_CHARACTERS)}
      autocomplete="off"
      bind:value={sheet.names[seat]}
    />
    {#if !sheet.begun && sheet.names.length > FEWEST_PLAYERS}
      <button
        class="button icon plain"
        aria-label="Remove {nameOf(seat)}"
        onclick={() => sheet.names.splice(seat, 1)}
      >
        <Icon name="close" />
      </button>
    {:else if sheet.begun && !over}
      {const away = $derived(sheet.away[seat])}
      <button
        class="button compact"
        aria-label={away ? `${nameOf(seat)} returns` : `${nameOf(seat)} leaves`}
        disabled={away ? playing >= MOST_PLAYERS : playing <= FEWEST_PLAYERS}
        onclick={() => (sheet.away[seat] = !away)}
      >
        {away ? 'Returns' : 'Leaves'}
      </button>
    {/if}
  </div>
{/each}
{#if !over && playing < MOST_PLAYERS}
  <button class="button" onclick={() => (sheet.begun ? (joining = true) : sheet.names.push(''))}>
    <Icon name="plus" /> Add a player
  </button>
{/if}
{#if sheet.begun && !over}
  <p class="soft small">
    Whoever leaves keeps their points, and can return. A round needs {FEWEST_PLAYERS} to {MOST_PLAYERS}
    players.
  </p>
{/if}
{#if joining}<JoinDialog onclose={() => (joining = false)} />{/if}

<style>
  .compact {
    flex: none;
  }
</style>
