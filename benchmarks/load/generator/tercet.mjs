// Tercet's API, as a side for Table.

import { openSocket, post, startsWith } from './loopback.mjs';

export const tercet = (port) => ({
  async signUp(name) {
    const { token } = await post(port, '/api/players', { name });
    return { Authorization: `Bearer ${token}` };
  },

  async seat(players) {
    const [host, ...guests] = players;
    const { code } = await post(port, '/api/tables', { game: 'set', options: {} }, host);
    const path = `/api/tables/${code}`;
    for (const guest of guests) await post(port, `${path}/seats`, {}, guest);
    await post(port, `${path}/start`, {}, host);
    return players.map((headers) => ({ path, headers }));
  },

  connect({ path, headers }, onUpdate) {
    return openSocket(port, `${path}/live`, headers).on('message', (frame) => {
      if (startsWith(frame, '{"type":"table"')) onUpdate(frame);
      else if (JSON.parse(frame).type !== 'ack') throw new Error(`Unexpected: ${frame}`);
    });
  },

  read(frame) {
    const { view, status } = JSON.parse(frame).table;
    return { board: view.board, taken: view.log.length, over: status === 'finished' };
  },

  claim: (_place, cards, { taken }) =>
    JSON.stringify({ id: String(taken), move: { type: 'claim', cards } }),
});
