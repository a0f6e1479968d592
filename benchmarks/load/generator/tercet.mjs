// Tercet's API, as a side for Table. It connects as the page does: with a cookie, for patches and
// the server's heartbeat, and with a ping whenever the socket has been silent for longer.

import { readFileSync } from 'node:fs';
import { openSocket, post, startsWith } from './loopback.mjs';

const PAGE_SOCKET = new URL('../../../web/src/app/live/socket.ts', import.meta.url);
const PING_AFTER_SILENCE_MS = Number(
  readFileSync(PAGE_SOCKET, 'utf8').match(/PING_AFTER_SILENCE_MS = (\d+);/)[1],
);

export const tercet = (port) => ({
  async signUp(name) {
    const { token } = await post(port, '/api/players', { name });
    return { Cookie: `tercet=${token}`, Origin: `http://127.0.0.1:${port}` };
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
    const socket = openSocket(port, `${path}/live?patches=true&heartbeat=true`, headers);
    const ping = () => socket.readyState === socket.OPEN && socket.send('{"type":"ping"}');
    const silence = setTimeout(ping, PING_AFTER_SILENCE_MS);
    return socket.on('message', (frame) => {
      silence.refresh();
      if (startsWith(frame, '{"type":"patch"') || startsWith(frame, '{"type":"table"')) {
        onUpdate(frame);
      } else if (!['ack', 'pong'].includes(JSON.parse(frame).type)) {
        throw new Error(`Unexpected: ${frame}`);
      }
    });
  },

  read(frame) {
    const { table, view = table.view, tails } = JSON.parse(frame);
    const [kept, added] = tails?.log ?? [0, view.log];
    return { board: view.board, taken: kept + added.length, over: table.status === 'finished' };
  },

  claim: (_place, cards, { taken }) =>
    JSON.stringify({ id: String(taken), move: { type: 'claim', cards } }),
});
