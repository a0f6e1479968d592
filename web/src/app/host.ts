import type { Component } from 'svelte';
import type { Listener } from './live/socket';
import type { Entrances, TwoWays } from './live/transport';

/** This device as a host, in place of a server. `device/start.ts` makes one. */
export interface Device {
  readonly started: Promise<void>;
  fetch(url: string, init: RequestInit): Promise<Response>;
  connect<Frame, Sent>(entrances: Entrances<Frame, Sent>, listener: Listener<Frame>): TwoWays;
  /** Whether that screen can be shown now. If not, `Elsewhere` says why. */
  shows(screen: string): boolean;
  Elsewhere: Component<{ screen: string }>;
  HomeFoot: Component;
  NeedsServer: Component;
}

export type NotePlace = 'top' | 'foot' | 'unreachable';

export const host: {
  /** It is chosen before the page is drawn, and never changes. */
  device?: Device;
  /** These two are set only where the browser keeps games. */
  Note?: Component<{ place: NotePlace }>;
  leaving?(deleted: boolean): Promise<void>;
} = {};
