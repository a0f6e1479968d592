import { createContext, type Component } from 'svelte';
import type { WordingSource } from '../app/refusals/refusal';
import type { Move, Schemas, Table } from '../app/types';
import type { Connection } from './connection/connection.svelte';

/* eslint-disable @typescript-eslint/no-explicit-any -- each game knows its own options and view */

export interface Preset<Options = any> {
  name: string;
  about: string;
  options: Partial<Options>;
}

export interface ClubPuzzle<Options = any> extends Preset<Options> {
  /** The screen that prints it as a worksheet. */
  onPaper?: string;
}

export type Length = 'quick' | 'full';

/** Help for people who play with real cards. */
export interface Tool {
  id: string;
  name: string;
  about: string;
  load(): Promise<{ default: Component<any> }>;
}

/** What the home screen needs of a game. The rest loads apart, to keep the first page small. */
export interface GameEntry<Options = any> extends Required<WordingSource> {
  id: string;
  title: string;
  tagline: string;
  /** What a player who reads another language must know before they play. */
  languageNote?: string;
  /** What its daily puzzle asks. */
  daily: string;
  Cover: Component;
  /** Remembered options, less what this server no longer has. */
  renewed?(options: Partial<Options>): Partial<Options>;
  friendlyOptions: Partial<Options>;
  lengths: Record<Length, Partial<Options>>;
  /** Set if the game can be played over days. */
  daysOptions?: Partial<Options>;
  oneScreenOptions: Partial<Options>;
  /** Games for one, which a whole class can be given. The easiest is first, and the usual last. */
  clubPuzzles: ClubPuzzle<Options>[];
  /** A game for one that is a single tap from a regular's home page. The `solos` are two taps away. */
  usualSolo?: Preset<Options>;
  solos: Preset<Options>[];
  tools: Tool[];
  /** Called once it is known who the player is. */
  sessionOpened?(): void;
  /** What the list of public tables says of these options. Empty for the usual game. */
  variant?(options: Options): string;
  /** The profile's heading for a player's best single plays, if the game records them. */
  featsTitle?: string;
  /** The profile's wording of the grades that its reviews give. The usual measure is first. */
  grades?: { title: string; about: string; measures: [key: string, name: string][] };
  /** The profile's wording of blind spots, if the game measures them. */
  blindSpots?: { detailsTitle: string; tooFew(needed: number, found: number): string };
  load(): Promise<GameParts<Options>>;
  lesson(): Promise<{ default: Component<any> }>;
  /** What comes back from a player's own games, and the screen that poses it. */
  practice: { title: string; offer: string; load(): Promise<{ default: Component<any> }> };
  review(): Promise<{ default: Component<any> }>;
  /** What a club's members miss, for its leaders. Its props are `{ club: string }`. */
  misses?: { title: string; load(): Promise<{ default: Component<any> }> };
  /** A club's own words, if the game has words. Its props are `{ club: string, leads: boolean }`. */
  houseWords?(): Promise<{ default: Component<any> }>;
}

/** A game's words for the codes that the server sends about it. */
export interface GameWords {
  /** By a deed's kind. `name` is that of its seat, and null if that is the reader's. */
  deeds: Record<string, (facts: any, name: string | null) => string>;
  /** One part of a category's key, such as `2-seats`. */
  categoryPart(part: string): string | undefined;
  habit?(habit: Schemas['Habit']): string;
}

export interface HouseRulesProps<Options> {
  options: Options;
  change: (some: Partial<Options>) => void;
  /** With others seated, rules for one player are not offered. */
  hasCompany: boolean;
}

export interface GameParts<Options = any> {
  presets: Preset<Options>[];
  /** A preset that cannot work with the other options is not offered. */
  presetFits?(preset: Preset<Options>, options: Options): boolean;
  /** The rules at this table, in a few words each. */
  describe(options: Options, view?: any, seats?: number): string[];
  Game: Component<{ live: Connection<Options, any> }>;
  HouseRules: Component<HouseRulesProps<Options>>;
  Rules: Component;
  Settings?: Component;
  /** Shows what is unusual about these options, if words alone would not. */
  Picture?: Component<{ options: Options }>;
  /** For how many milliseconds a move that could not be sent keeps its meaning. Null is for ever. */
  expires?(move: Move): number | null;
  /** What happens when a countdown runs out, as a sentence: "At zero, three more cards are dealt." */
  wentOnWithout?(table: Table<Options, any>): string;
  /** The values of the option `mode`, with their titles. */
  modes?: [string, string][];
}

/** The game of the table on screen. `TablePage` provides it, since `table/` may not import the registry. */
export const [gameHere, provideGame] = createContext<() => GameEntry>();
