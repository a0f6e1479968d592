// What the page and the host's Web Worker say to each other.

export interface Settings {
  /** Each has its own player and games. */
  database: string;
  /** For a new database. Otherwise a name is suggested. */
  player?: { id: string; name: string };
  school?: boolean;
}

/** Why the host has stopped. After `full` and `no_storage` it waits for a `Choice`. */
export type Trouble =
  'unable' | 'not_fetched' | 'other_tab' | 'newer' | 'crashed' | 'full' | 'no_storage';

export type Choice = 'retry' | 'unsaved';

export type ToHost =
  | { type: 'start'; folder: string; storage: string; settings: Settings }
  | { type: 'ask'; id: number; method: string; url: string; kind: string; body: Uint8Array }
  | { type: 'open'; id: number; url: string }
  | { type: 'say'; id: number; text: string }
  | { type: 'close'; id: number }
  | { type: 'choose'; choice: Choice };

export type Progress = { part: 'engine' | 'words'; bytes: number; of: number };

export type ToPage =
  | ({ type: 'progress' } & Progress)
  | { type: 'started' }
  | { type: 'words'; there: boolean }
  | { type: 'trouble'; trouble: Trouble }
  | { type: 'answer'; id: number; status: number; kind: string; body: Uint8Array<ArrayBuffer> }
  | { type: 'unanswered'; id: number }
  | { type: 'frame'; id: number; text: string }
  | { type: 'closed'; id: number };
