// boardgame.io's lobby and socket.io's framing, as a side for Table.

import { openSocket, post, startsWith } from './loopback.mjs';

const [OPEN, PING, PONG, JOIN, EVENT] = ['0', '2', '3', '40/set,', '42/set,'];
const [UPDATE, SYNC] = [`${EVENT}["update"`, `${EVENT}["sync"`];
const event = (...parts) => EVENT + JSON.stringify(parts);

export const boardgameio = (port) => ({
  signUp: async (name) => name,

  async seat(players) {
    const { matchID } = await post(port, '/games/set/create', { numPlayers: players.length });
    const places = [];
    for (const [seat, playerName] of players.entries()) {
      const playerID = String(seat);
      const joined = await post(port, `/games/set/${matchID}/join`, { playerID, playerName });
      places.push({ matchID, playerID, credentials: joined.playerCredentials });
    }
    return places;
  },

  connect({ matchID, playerID, credentials }, onUpdate) {
    const socket = openSocket(port, '/socket.io/?EIO=4&transport=websocket');
    return socket.on('message', (frame) => {
      if (startsWith(frame, UPDATE) || startsWith(frame, SYNC)) onUpdate(frame);
      else if (startsWith(frame, PING)) socket.send(PONG);
      else if (startsWith(frame, OPEN)) socket.send(JOIN);
      else if (startsWith(frame, JOIN)) socket.send(event('sync', matchID, playerID, credentials));
    });
  },

  read(frame) {
    const [name, , body] = JSON.parse(frame.subarray(EVENT.length));
    const { G, ctx, _stateID } = name === 'sync' ? body.state : body;
    return { board: G.board, taken: G.log.length, over: Boolean(ctx.gameover), stateID: _stateID };
  },

  claim({ matchID, playerID, credentials }, cards, { stateID }) {
    const payload = { type: 'claim', args: [cards], playerID, credentials };
    return event('update', { type: 'MAKE_MOVE', payload }, stateID, matchID, playerID);
  },
});
