// boardgame.io's own server and in-memory store. Prints its port.

import { Origins, Server } from 'boardgame.io/dist/cjs/server.js';
import { SetGame } from './game.js';

const server = Server({ games: [SetGame], origins: [Origins.LOCALHOST] });
// `port` goes to Node's listen(), and this is the only way to give it a host.
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
console.log(String(appServer.address().port));
