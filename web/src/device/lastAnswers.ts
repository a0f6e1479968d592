import type { Home } from '../app/live/homeFeed.svelte';
import { storageName } from './storage';

const SESSION = '/api/session';
/** The home page asks for it again as soon as the host has started. */
const HOME = '/api/me/home';

const NOTHING_YET: Omit<Home, 'now'> = {
  games: { your_turn: [], results: [], requests: [], their_turn: [], abandoned: [], unlisted: 0 },
  challenges: { received: [], sent: [], rivals: [], refused: [], names: {} },
  classes: [],
  played: [],
};

/** The home page as it last was, so that it can be drawn at once while Python starts. */
export class LastAnswers {
  readonly #key: string;
  #kept: Record<string, object> = {};

  constructor(database: string) {
    this.#key = storageName(database);
    try {
      this.#kept = JSON.parse(localStorage.getItem(this.#key) ?? '{}');
    } catch {
      // The host will give them all again.
    }
  }

  get player(): { name: string } | undefined {
    const session = this.#kept[SESSION] as { name: string } | undefined;
    return session && { name: session.name };
  }

  answerTo(url: string): Response | undefined {
    if (url !== HOME) return;
    const home = { ...NOTHING_YET, ...this.#kept[HOME], now: Date.now() / 1000 };
    return new Response(JSON.stringify(home));
  }

  note(url: string, response: Response): Response {
    if (response.status === 200 && (url === SESSION || url === HOME)) {
      void this.#keep(url, response.clone()).catch(() => {});
    }
    return response;
  }

  async #keep(url: string, response: Response): Promise<void> {
    this.#kept[url] = await response.json();
    localStorage.setItem(this.#key, JSON.stringify(this.#kept));
  }
}
