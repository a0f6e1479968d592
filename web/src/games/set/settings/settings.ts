import { remembered } from '../../../app/device/remembered.svelte';
import { themeInUse } from '../../../app/settings';
import { chosenColour, type OwnColours } from './colours';
import {
  actionKey,
  ACTIONS,
  cardJobs,
  savedByPlace,
  type Action,
  type BoardShape,
  type OwnKeys,
} from './keyMap';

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

setSettings.keys = savedByPlace(setSettings.keys, setSettings.board !== 'tall');

export function ownColour(name: string): string | undefined {
  return chosenColour(setSettings.colours, name, themeInUse());
}

export function cardKeys(shape: BoardShape): string[] {
  return cardJobs(setSettings.keys, shape).map(({ key }) => key);
}

/** '' if the action has none. */
export function keyFor(action: Action): string {
  return actionKey(setSettings.keys, action);
}

export function buzzerKey(index: number): string {
  return `buzzer${index}` in ACTIONS ? keyFor(`buzzer${index}` as Action) : '';
}

export function clears(key: string | null): boolean {
  return key === 'Escape' || key === keyFor('clear');
}
