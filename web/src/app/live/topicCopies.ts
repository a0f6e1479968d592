import { withOwnNames } from '../madeUpNames';
import type { Schemas } from '../types';

type Path = (string | number)[];

/** A topic as it now is, or why it is refused. */
export interface TopicState {
  topic: string;
  value?: unknown;
  refused?: Schemas['Refused'];
}

/** Keeps one connection's copy of each topic, to which the server's changes apply. */
export function topicCopies(): (frame: Schemas['TopicsFrame']) => TopicState[] {
  const copies = new Map<string, unknown>();
  return ({ updates }) =>
    updates.map(({ topic, changes = [], own = {}, refused }) => {
      if (refused) return { topic, refused };
      let copy = copies.get(topic);
      for (const [path, value] of changes) copy = replaced(copy, path, value);
      copies.set(topic, copy);
      const value = Array.isArray(copy) ? copy : { ...(copy as object), ...own };
      return { topic, value: withOwnNames(value) };
    });
}

/** Parts that have not changed stay the same objects, so they are not drawn again. */
function replaced(whole: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const parts = whole as Record<string | number, unknown>;
  const copy = Array.isArray(whole) ? [...whole] : { ...parts };
  return Object.assign(copy, { [step]: replaced(parts[step], rest, value) });
}
