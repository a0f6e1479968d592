// Sends the games that were played offline to the server. Sending one again does no harm.
import { urlOf } from '../app/base';
import { plural } from '../app/languages/words';
import { refusalFrom, type Refusal } from '../app/refusals/refusal';
import { toast } from '../app/toasts.svelte';
import { holdingsOf, type Holdings, type Owner } from './owners.svelte';

/** As `records/carrying/leaving.py` has it. */
interface Outbox {
  finished: string[];
  unfinished: string[];
  dailies: object[];
}

type FromDevice = (url: string, init: RequestInit) => Promise<Response>;

const PROBE_MS = 3000;
const SENDING_MS = 60_000;

export function serverAnswers(): Promise<boolean> {
  const asking = fetch(urlOf('/healthz'), { signal: AbortSignal.timeout(PROBE_MS) });
  return asking.then(({ ok }) => ok).catch(() => false);
}

const isAboutTheGame = ({ status, code }: Refusal) =>
  [409, 413, 422].includes(status) || code === 'not_a_school_game';

/** Whether all have been sent or refused. If not, the next try takes up the rest. */
export async function sendGames(owner: Owner, fromDevice: FromDevice): Promise<boolean> {
  const held = holdingsOf(owner);

  async function read(path: string): Promise<string> {
    const response = await fromDevice(`/api/me/outbox${path}`, { method: 'GET' });
    if (!response.ok) throw new Error(`The device cannot read ${path}.`);
    return response.text();
  }

  /** It throws what would befall every other game too. */
  async function send(kind: string, body: string): Promise<Refusal | undefined> {
    const response = await fetch(urlOf(`/api/me/offline/${kind}?played_by=${owner.id}`), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
      signal: AbortSignal.timeout(SENDING_MS),
    });
    const answer = await response.json().catch(() => ({}));
    if (response.ok) return void (held.arrived += Number(answer.new === true));
    const unexplained = response.status === 413 ? { code: 'too_large' } : {}; // From a proxy.
    const refusal = await refusalFrom(response.status, { ...unexplained, ...answer });
    if (isAboutTheGame(refusal) || refusal.status === 500) return refusal;
    throw refusal;
  }

  try {
    const { finished, unfinished, dailies }: Outbox = JSON.parse(await read(''));
    held.unfinished = unfinished;
    for (const daily of dailies) await send('dailies', JSON.stringify(daily));
    for (const code of finished.filter((each) => !held.sent.includes(each))) {
      const refusal = await send('games', await read(`/${code}`));
      if (refusal) held.refused[code] = refusal.message;
      held.sent.push(code);
    }
    return true;
  } catch {
    return false;
  }
}

/** Not as they are sent, since a page that was offline then reloads. */
export function tellOfArrivals(held: Holdings): void {
  if (!held.arrived) return;
  toast(
    plural(
      held.arrived,
      'Your offline game is now in your profile.',
      'Your # offline games are now in your profile.',
    ),
  );
  held.arrived = 0;
}
