// The keys as this player has set them.
import { actionKey, ACTIONS, cardJobs, savedByPlace, type Action, type BoardShape } from './keyMap';
import { setSettings } from './settings';

setSettings.keys = savedByPlace(setSettings.keys, setSettings.board !== 'tall');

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
