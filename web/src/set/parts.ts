export { default as Game } from './AnyGame.svelte';
export { default as HouseRules } from './HouseRules.svelte';
export { default as Rules } from './Rules.svelte';
export { default as Settings } from './Settings.svelte';
export { describe, presets } from './presets';
export { default as Picture } from './TableMode.svelte';
export { modes } from './modes';
