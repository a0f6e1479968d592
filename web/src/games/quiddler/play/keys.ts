// A turn's keys are digits, since any letter is part of a word.
import { gameKey } from '../../../app/browser/keyboard';

export const KEYS = { draw: '1', take: '2', choose: '3', discard: '7', layDown: '0' } as const;

/** The digit that was pressed on the table or in the field for words. */
export function digitOf(event: KeyboardEvent): string | undefined {
  const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  const inWordField = (event.target as Element).matches('[data-word-field]');
  const code = inWordField && plain ? event.code : gameKey(event);
  return code?.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
}
