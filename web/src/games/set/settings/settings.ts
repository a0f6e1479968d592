import { remembered } from '../../../app/browser/remembered.svelte';
import { themeInUse } from '../../../app/settings';
import { chosenColour, type OwnColours } from './colours';
import type { OwnKeys } from './keyMap';

export const setSettings = remembered('settings.set', {
  colourLetters: false,
  showKeys: false,
  liveSplit: false,
  board: 'auto' as 'auto' | 'wide' | 'tall',
  cards: 'auto' as 'auto' | 'upright' | 'lying',
  /** For each theme, because a colour that shows on white cards may not on black ones. */
  colours: { light: {}, dark: {} } as OwnColours,
  keys: {} as OwnKeys,
  instantRestart: false,
});

export function ownColour(name: string): string | undefined {
  return chosenColour(setSettings.colours, name, themeInUse());
}
