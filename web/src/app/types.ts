// Generated from the server's schema by `npm run types`.
import type { components } from '../../generated/api';

export type Schemas = components['schemas'];

/** A table of any game, or of one game if its options and view are given. */
export type Table<Options = object, View = unknown> = Omit<Schemas['Table'], 'options' | 'view'> & {
  options: Options;
  view: View;
};

export type SeatInfo = Schemas['SeatInfo'];
export type Move = Schemas['MoveRequest']['move'];
export type Frame = Schemas['TableFrame' | 'AckFrame' | 'RefusedFrame' | 'PongFrame'];
