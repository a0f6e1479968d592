// On a hosted Tercet: whether this device keeps a copy, and whose games it holds.
import { remembered } from '../app/browser/remembered.svelte';
import { eraseDatabase } from '../device/storage';

export interface Owner {
  id: string;
  name: string;
  school: boolean;
}

/** What the page must know of one player's database without starting Python. All are codes. */
export interface Holdings {
  /** When it was last played in, and what that time was when everything had been sent. */
  used: number;
  sentAsOf: number;
  opened: string[];
  unfinished: string[];
  sent: string[];
  /** How many have reached the server since the player was last told. */
  arrived: number;
  /** Why, in the player's words. */
  refused: Record<string, string>;
}

export const kept = remembered('offline', {
  wanted: false,
  /** Only the server can say who this is. With nobody, there is no play offline. */
  owner: null as Owner | null,
  players: {} as Record<string, Holdings>,
});

export function holdingsOf({ id }: Owner): Holdings {
  kept.players[id] ??= {
    used: 0,
    sentAsOf: 0,
    opened: [],
    unfinished: [],
    sent: [],
    arrived: 0,
    refused: {},
  };
  return kept.players[id];
}

export const mayHaveUnsent = ({ used, sentAsOf }: Holdings): boolean => used !== sentAsOf;

/** Whether the server lacks something that is there. */
export function isOnlyHere(id: string): boolean {
  const held = kept.players[id];
  return (
    !!held && (mayHaveUnsent(held) || held.unfinished.length + Object.keys(held.refused).length > 0)
  );
}

export async function erase(id: string): Promise<void> {
  await eraseDatabase(id);
  delete kept.players[id];
}

/** What the server lacks stays locked away, until its player signs in here again. */
export async function handOver(next: Owner | null, { deleted = false } = {}): Promise<void> {
  const last = kept.owner?.id;
  kept.owner = next;
  if (last && last !== next?.id && (deleted || !isOnlyHere(last))) await erase(last);
}
