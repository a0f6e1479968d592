export { default as Game } from './play/AnyGame.svelte';
export { default as HouseRules } from './rules/HouseRules.svelte';
export { default as Rules } from './rules/Rules.svelte';
export { default as Settings } from './settings/Settings.svelte';
export { describe, presetFits, presets } from './rules/presets';
export { default as Picture } from './rules/TableMode.svelte';
export { expires, wentOnWithout } from './play/waiting';
export { modes } from './rules/titles';
