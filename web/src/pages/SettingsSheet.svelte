<script lang="ts">
  import { settings } from '../app/settings';
  import { GAMES } from '../games';
  import Choice from '../ui/Choice.svelte';
  import NameField from '../ui/NameField.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Toggle from '../ui/Toggle.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Sheet title="Settings" {onclose}>
  <NameField />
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
  {#each GAMES as game (game.id)}
    {#await game.load() then { Settings }}
      {#if Settings}
        <h3>{game.title}</h3>
        <Settings />
      {/if}
    {/await}
  {/each}
</Sheet>
