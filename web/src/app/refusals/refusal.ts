import type { Component } from 'svelte';
import { signedOut } from '../signedOut.svelte';
import type { Schemas } from '../types';

/** A sentence for a player, and any cards that it is about. The cards are drawn before it. */
export type Wording = string | { text: string; cards: string[] };

/** By code: its wording, or a function from its facts to its wording. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each code has its own facts
export type Wordings = Record<string, Wording | ((facts: any) => Wording)>;

/** A part of the catalogue, with the component that draws the cards that it names. */
export interface WordingSource {
  refusals(): Promise<{ default: Wordings }>;
  Cards?: Component<{ cards: string[] }>;
}

/** The server said no, or (with status 0) could not be reached. The message is for the player. */
export class Refusal extends Error {
  /** The server's name for it and its details, for a screen that offers a way on. */
  code = '';
  facts: Record<string, unknown> = {};

  constructor(
    readonly status: number,
    message: string,
    readonly cards: string[] = [],
    readonly Cards?: WordingSource['Cards'],
  ) {
    super(message);
  }
}

const sources: WordingSource[] = [{ refusals: () => import('./wordings') }];

/** Adds the games' wordings to the shared ones. No two of them word the same code. */
export function addWordings(games: WordingSource[]): void {
  sources.push(...games);
}

/** The catalogue is not in the first page. A part that fails to load is left out. */
export function loadCatalogue() {
  return Promise.all(
    sources.map(async ({ refusals, Cards }) => {
      const wordings: Wordings = await refusals().then(
        (module) => module.default,
        () => ({}),
      );
      return { wordings, Cards };
    }),
  );
}

/** The server's answer in a player's words. An unknown code keeps the server's own sentence. */
export async function refusalFrom(
  status: number,
  { detail, code = '', facts = {} }: Partial<Schemas['Problem']>,
): Promise<Refusal> {
  if (status === 401) signedOut.noticed = true;
  if (code === 'banned') signedOut.banned = true;
  const part = (await loadCatalogue()).find(({ wordings }) => Object.hasOwn(wordings, code));
  const entry = part?.wordings[code] ?? detail ?? 'The server is not answering properly.';
  const wording = typeof entry === 'function' ? entry(facts) : entry;
  const refusal =
    typeof wording === 'string'
      ? new Refusal(status, wording)
      : new Refusal(status, wording.text, wording.cards, part?.Cards);
  return Object.assign(refusal, { code, facts });
}
