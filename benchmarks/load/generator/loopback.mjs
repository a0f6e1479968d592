// Requests and sockets to a server on this computer.

import { Agent, request } from 'node:http';
import { createRequire } from 'node:module';
import { text } from 'node:stream/consumers';

const WebSocket = createRequire(new URL('../boardgameio/', import.meta.url))('ws');

const host = '127.0.0.1';
// Idle connections are dropped before either server would drop them under a request.
const agent = new Agent({ keepAlive: true, timeout: 2000 });

export async function post(port, path, body, headers = {}) {
  headers = { 'Content-Type': 'application/json', ...headers };
  const response = await new Promise((resolve, reject) =>
    request({ host, port, path, method: 'POST', headers, agent }, resolve)
      .on('error', reject)
      .end(JSON.stringify(body)),
  );
  const answer = await text(response);
  if (response.statusCode !== 200) throw new Error(`${path}: ${response.statusCode} ${answer}`);
  return JSON.parse(answer);
}

export function openSocket(port, path, headers = {}) {
  const options = { headers, perMessageDeflate: false, skipUTF8Validation: true };
  return new WebSocket(`ws://${host}:${port}${path}`, options);
}

export function startsWith(frame, prefix) {
  return frame.latin1Slice(0, Math.min(frame.length, prefix.length)) === prefix;
}
