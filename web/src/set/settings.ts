import { remembered } from '../app/remembered.svelte';

export const setSettings = remembered('settings.set', { colourLetters: false, showKeys: false });
