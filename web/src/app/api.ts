import { fullUrlOf, urlOf } from './base';
import { host } from './host';
import { withOwnNames } from './madeUpNames';
import { Refusal, refusalFrom } from './refusals/refusal';
import { awaited } from './settling';
import { toast } from './toasts.svelte';

const TIMEOUT_MS = 10_000;
/** The server's worker answers these. It may have to start first, and it gives way to the games. */
const WORKED_OUT = /^\/tools\/|^\/me\/(practice|grades)\/|\/review$|\/misses\//;
const WORKED_OUT_TIMEOUT_MS = 30_000;

const UNREACHABLE = 'The server cannot be reached. Is it running, and are you on its network?';
const UNANSWERED = 'The server has not answered. It may be busy, or your connection may be down.';

export function request<T>(method: string, path: string, body?: object): Promise<T> {
  return send(path, {
    method,
    headers: body && { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(WORKED_OUT.test(path) ? WORKED_OUT_TIMEOUT_MS : TIMEOUT_MS),
  });
}

/** For a body that is not JSON. The answer is. */
export function send<T>(path: string, init: RequestInit): Promise<T> {
  return awaited(answerTo(path, init));
}

async function answerTo<T>(path: string, init: RequestInit): Promise<T> {
  const response = await (host.device?.fetch ?? fromServer)(`/api${path}`, init);
  const answer = withOwnNames(await response.json().catch(() => null));
  if (response.ok) return answer;
  throw await refusalFrom(response.status, answer ?? {});
}

function fromServer(path: string, init: RequestInit): Promise<Response> {
  return fetch(urlOf(path), {
    ...init,
    // A proxy may hide the page's address from the server.
    headers: { 'Tercet-Page': fullUrlOf(''), ...init.headers },
  }).catch(() => {
    throw new Refusal(0, init.signal?.aborted ? UNANSWERED : UNREACHABLE);
  });
}

/** Runs something that the player asked for, and tells them if it is refused. */
export async function attempt<T>(action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error);
  }
}
