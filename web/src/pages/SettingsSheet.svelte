<script lang="ts">
  import { settings } from '../app/settings';
  import { play } from '../app/sounds';
  import { GAMES } from '../games';
  import Choice from '../ui/Choice.svelte';
  import NameField from '../ui/NameField.svelte';
  import NotMe from '../ui/NotMe.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Toggle from '../ui/Toggle.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Sheet title="Settings" {onclose}>
  <div class="row">
    <div class="grow"><NameField /></div>
    <NotMe />
  </div>
  <Choice
    label="Theme"
    choices={[
      ['auto', 'As the device'],
      ['light', 'Light'],
      ['dark', 'Dark'],
    ]}
    bind:value={settings.theme}
  />
  <Toggle label="Sounds" bind:checked={settings.sound} />
  {#if settings.sound}
    <label class="row">
      <span class="grow">Volume</span>
      <input
        type="range"
        min="0.1"
        max="1"
        step="0.1"
        bind:value={settings.volume}
        onchange={() => play('take')}
      />
    </label>
  {/if}
  <Toggle
    label="Only the board"
    hint="Hides scores, clocks and news during a game."
    bind:checked={settings.boardOnly}
  />
  {#each GAMES as game (game.id)}
    {#await game.load() then { Settings }}
      {#if Settings}
        <h3>{game.title}</h3>
        <Settings />
      {/if}
    {/await}
  {/each}
</Sheet>
