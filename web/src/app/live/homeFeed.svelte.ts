import { request } from '../api';
import { personsName } from '../madeUpNames';
import { followNews, isConnected } from './news';
import { toldApart } from '../namesakes';
import type { Refusal } from '../refusals/refusal';
import type { Schemas } from '../types';

export type Home = Schemas['Home'];
export type HomeGame = Schemas['HomeGame'];
export type Challenge = Schemas['GameChallenge'];

const WAIT_FOR_CONNECTION_MS = 250;

/** What the home page shows. While its component is on screen, any news fetches it again. */
export class HomeFeed {
  value = $state.raw<Home>();
  refusal = $state.raw<Refusal>();
  /** Seconds by which the server's clock is ahead of this device's. */
  skew = 0;
  #fetching = false;
  #outdated = false;

  constructor() {
    $effect(() => {
      const refresh = () => {
        clearTimeout(timer);
        void this.refresh();
      };
      // A new connection fetches anyway, so the first fetch waits a moment for it.
      const timer = setTimeout(refresh, isConnected() ? 0 : WAIT_FOR_CONNECTION_MS);
      const stop = followNews({ connected: refresh, heard: refresh });
      return () => {
        clearTimeout(timer);
        stop();
      };
    });
  }

  /** However much news comes during a fetch, one more follows it. */
  async refresh(): Promise<void> {
    this.#outdated = true;
    if (this.#fetching) return;
    this.#fetching = true;
    while (this.#outdated) {
      this.#outdated = false;
      try {
        const home = await request<Home>('GET', '/me/home');
        this.skew = home.now - Date.now() / 1000;
        [this.value, this.refusal] = [withNamesakesToldApart(home), undefined];
      } catch (error) {
        this.refusal = error as Refusal;
      }
    }
    this.#fetching = false;
  }
}

function withNamesakesToldApart(home: Home): Home {
  const named = Object.entries(home.challenges.names).map(([id, name]) => ({
    id,
    name: personsName(name),
  }));
  const [games, rivals] = toldApart([home.games, named] as const);
  const names = Object.fromEntries(rivals.map(({ id, name }) => [id, name]));
  return { ...home, games, challenges: { ...home.challenges, names } };
}

/** The games that cannot go on without this player. */
export function waitingForYou({ games }: Home): HomeGame[] {
  return [...games.your_turn, ...games.requests];
}
