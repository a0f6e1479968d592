import { remembered } from './remembered.svelte';

export const settings = remembered('settings', {
  theme: 'auto' as 'auto' | 'light' | 'dark',
  sound: true,
});
