import type { Listener } from '../../app/live/socket';
import { connectTo, type Transport } from '../../app/live/transport';
import type { Frame } from '../../app/types';
import { wholeTables, type Patch } from './patch';
import { TablePoll } from './tablePoll';

export type OpenTransport = (path: string, watch: boolean, listener: Listener<Frame>) => Transport;

/** The transport of a table, whether a server hosts it or this device. */
export const toServer: OpenTransport = (path, watch, listener) =>
  connectTo<Frame, Frame | Patch>(
    {
      socketPath: `/api${path}/live?patches=true&heartbeat=true${watch ? '&watch=true' : ''}`,
      decoder: wholeTables,
      poll: (polling) => new TablePoll(`/api${path}`, watch, polling),
    },
    listener,
  );
