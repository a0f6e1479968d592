<script lang="ts">
  import { themeInUse } from '../../../app/settings';
  import Choice from '../../../ui/fields/Choice.svelte';
  import Toggle from '../../../ui/fields/Toggle.svelte';
  import Cards from '../cards/Cards.svelte';
  import KeySettings from './KeySettings.svelte';
  import { ownColour, setSettings } from './settings';

  const COLOURS = {
    red: 'In place of red',
    green: 'In place of green',
    purple: 'In place of purple',
    yellow: 'In place of yellow',
  };

  const own = $derived(setSettings.colours[themeInUse()]);
  const usual = (name: string) => getComputedStyle(document.body).getPropertyValue(`--${name}`);
</script>

<div class="sample"><Cards cards={['1rfs', '2ghd', '3peo', '4ytt']} /></div>
<div class="row wrap">
  <span class="grow label">Colours</span>
  {#if Object.keys(COLOURS).some(ownColour)}
    <button class="button compact" onclick={() => (setSettings.colours = { light: {}, dark: {} })}>
      Reset
    </button>
  {/if}
  <div class="inputs">
    {#each Object.entries(COLOURS) as [name, label] (name)}
      <input
        type="color"
        aria-label={label}
        bind:value={() => ownColour(name) ?? usual(name), (colour) => (own[name] = colour)}
      />
    {/each}
  </div>
</div>
<Toggle
  label="Letters for colours"
  hint="R, G, P or Y in each card’s corner."
  bind:checked={setSettings.colourLetters}
/>
<Choice
  label="The board"
  choices={[
    ['auto', 'As fits best'],
    ['wide', 'Wide'],
    ['tall', 'Tall'],
  ]}
  bind:value={setSettings.board}
/>
<Choice
  label="The cards"
  choices={[
    ['auto', 'As fits best'],
    ['upright', 'Upright'],
    ['lying', 'On their side'],
  ]}
  bind:value={setSettings.cards}
/>
<Toggle
  label="Race your best"
  hint="Playing alone, see how far ahead or behind you are after each set."
  bind:checked={setSettings.liveSplit}
/>
<Toggle label="Show keys on the cards" bind:checked={setSettings.showKeys} />
<KeySettings />

<style>
  .sample {
    --card-width: 5.5rem;
  }
  .label {
    min-width: fit-content;
  }
  .inputs {
    display: flex;
    gap: 4px;
  }
  input {
    width: 44px;
    height: 44px;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
</style>
