import { me } from '../../people/me.svelte';
import { presets as usualPresets, schoolPresets } from './rules/presets';

export { default as Game } from './play/AnyGame.svelte';
export { default as HouseRules } from './rules/HouseRules.svelte';
export { default as Rules } from './rules/Rules.svelte';
export { wentOnWithout } from './narration';
export { describe } from './rules/describe';

/** No move races another, and the server refuses one that was meant for an earlier turn. */
export const expires = (): null => null;

export const presets = me.school ? schoolPresets : usualPresets;
