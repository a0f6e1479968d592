import type { Progress, Trouble } from './messages';

/** How this device's host is doing. */
export const status = $state({
  started: false,
  /** They are fetched only when wanted, so SET neither waits for them nor holds them. */
  words: undefined as 'coming' | 'there' | 'missing' | undefined,
  progress: {} as Partial<Record<Progress['part'], Progress>>,
  /** How many of the player's orders are unanswered. */
  asked: 0,
  trouble: undefined as Trouble | undefined,
  /** The player has chosen to go on with nothing stored. */
  unsaved: false,
});
