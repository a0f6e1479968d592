// Keys are named by where they sit on a QWERTY keyboard, and work by that place on any layout.

/** A player's own keys, by job: an action's name, or a place on the screen. '' is no key. */
export type OwnKeys = Record<string, string>;

export interface BoardShape {
  /** Whether the board's lines are columns or rows. */
  wide: boolean;
  /** Cards in a line. */
  across: number;
}

const codes = (keys: string) =>
  [...keys].map((key) => (/\d/.test(key) ? String.raw`Digit${key}` : String.raw`Key${key}`));

/** For each position on the board, the key that lies in the same place. By cards in a line. */
const WIDE = { 3: codes('QAZWSXEDCRFVTGBYHNUJM'), 4: codes('1QAZ2WSX3EDC4RFV5TGB6YHN') };
const TALL = { 3: codes('123QWEASDZXC456RTYFGH'), 4: codes('1234QWERASDFZXCV5678TYUI') };

export const ACTIONS = {
  call: { label: 'Call', key: 'Space' },
  noSet: { label: 'No set', key: 'KeyL' },
  clear: { label: 'Clear', key: 'Backspace' },
  restart: { label: 'Start again', key: 'KeyP' },
  buzzer0: { label: 'Buzzer 1', key: 'Backquote' },
  buzzer1: { label: 'Buzzer 2', key: 'Slash' },
  buzzer2: { label: 'Buzzer 3', key: 'Space' },
  buzzer3: { label: 'Buzzer 4', key: 'BracketRight' },
};
export type Action = keyof typeof ACTIONS;

export interface Job {
  id: string;
  label: string;
  key: string;
}

/** For each position on a board of this shape. */
export function cardJobs(own: OwnKeys, shape: BoardShape): Job[] {
  const usual = (shape.wide ? WIDE : TALL)[shape.across === 4 ? 4 : 3];
  return usual.map((key, position) => {
    const id = placeOf(position, shape);
    return { id, label: labelOf(id), key: ownKeyOr(key, id, own) };
  });
}

export function actionJobs(own: OwnKeys): Job[] {
  return Object.entries(ACTIONS).map(([id, { label, key }]) => ({
    id,
    label,
    key: ownKeyOr(key, id, own),
  }));
}

export function actionKey(own: OwnKeys, action: Action): string {
  return ownKeyOr(ACTIONS[action].key, action, own);
}

/** A key does one thing, so its old jobs are left with none. `takenFrom` has their labels. */
export function assign(
  own: OwnKeys,
  job: string,
  key: string,
  shape: BoardShape,
): { keys: OwnKeys; takenFrom: string[] } {
  const usualHolders = [...actionJobs(own), ...cardJobs(own, shape)]
    .filter((each) => each.key === key)
    .map(({ id }) => id);
  const ownHolders = Object.keys(own).filter((id) => own[id] === key);
  const losers = [...new Set([...usualHolders, ...ownHolders])].filter((id) => id !== job);
  const emptied = ownHolders.map((id) => [id, '']);
  return {
    keys: { ...own, ...Object.fromEntries(emptied), [job]: key },
    takenFrom: losers.map(labelOf),
  };
}

/** Earlier versions saved a card's key by its position, as chosen on a board three across. */
export function savedByPlace(saved: OwnKeys, wide: boolean): OwnKeys {
  const jobOf = (id: string) => (/^\d+$/.test(id) ? placeOf(+id, { wide, across: 3 }) : id);
  return Object.fromEntries(Object.entries(saved).map(([id, key]) => [jobOf(id), key]));
}

/** "row,column", from 1. A chosen key keeps its place on the screen on a board of any shape. */
function placeOf(position: number, { wide, across }: BoardShape): string {
  const [line, inLine] = [Math.floor(position / across) + 1, (position % across) + 1];
  return wide ? `${inLine},${line}` : `${line},${inLine}`;
}

function labelOf(job: string): string {
  const [row, column] = job.split(',');
  return column ? `Row ${row}, card ${column}` : ACTIONS[job as Action].label;
}

function ownKeyOr(usual: string, job: string, own: OwnKeys): string {
  return own[job] ?? (Object.values(own).includes(usual) ? '' : usual);
}
