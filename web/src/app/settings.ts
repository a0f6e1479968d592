import { MediaQuery } from 'svelte/reactivity';
import { remembered } from './browser/remembered.svelte';

export const settings = remembered('settings', {
  theme: 'auto' as 'auto' | 'light' | 'dark',
  large: false,
  sound: true,
  volume: 0.5,
  boardOnly: false,
  chatMuted: false,
  mutedPlayers: [] as string[],
});

const prefersDark = new MediaQuery('(prefers-color-scheme: dark)');

export function themeInUse(): 'light' | 'dark' {
  if (settings.theme !== 'auto') return settings.theme;
  return prefersDark.current ? 'dark' : 'light';
}
