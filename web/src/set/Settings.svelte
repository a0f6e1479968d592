<script lang="ts">
  import Toggle from '../ui/Toggle.svelte';
  import Cards from './Cards.svelte';
  import { setSettings } from './settings';
</script>

<div><Cards cards={['1rfs', '2ghd', '3peo']} /></div>
<Toggle
  label="Letters for colours"
  hint="R, G or P in each card’s corner."
  bind:checked={setSettings.colourLetters}
/>
<Toggle label="Show keys on the cards" bind:checked={setSettings.showKeys} />

<style>
  div {
    --card-width: 5.5rem;
  }
</style>
