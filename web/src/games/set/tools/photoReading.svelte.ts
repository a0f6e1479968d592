import { send } from '../../../app/api';
import { Refusal } from '../../../app/refusals/refusal';
import type { Schemas } from '../../../app/types';
import { shrink } from './shrink';

export type BoardInPhoto = Schemas['BoardInPhoto'];

const SLOW_MS = 6_000;
const GIVE_UP_MS = 120_000;
const NO_CARDS = 'No cards found in that photo. Try from above, with whole cards in good light.';

/** One photo at a time: a new one replaces the one that is being read. */
export class PhotoReading {
  stage = $state<'idle' | 'reading' | 'slow' | 'failed'>('idle');
  url = $state<string>();
  failure = $state('');
  /** The file, if sending it again may help. */
  toRetry = $state.raw<Blob>();
  #current?: AbortController;

  constructor(private onread: (found: BoardInPhoto, url?: string) => void) {}

  async read(original: Blob) {
    this.cancel();
    const mine = (this.#current = new AbortController());
    this.stage = 'reading';
    const timers = [
      setTimeout(() => mine === this.#current && (this.stage = 'slow'), SLOW_MS),
      setTimeout(() => mine.abort(), GIVE_UP_MS),
    ];
    try {
      const { file, url } = await shrink(original);
      if (mine !== this.#current) return;
      this.url = url;
      const upload = { method: 'POST', body: file, signal: mine.signal };
      const found = await send<BoardInPhoto | null>('/tools/set/photo', upload);
      if (mine !== this.#current) return;
      if (!found) return this.#fail('The answer was cut off.', original);
      if (!found.cards.length) return this.#fail(NO_CARDS);
      this.cancel();
      this.onread(found, url);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (mine !== this.#current) return;
      const fileIsAtFault =
        [413, 422].includes(error.status) && error.code !== 'photo_not_received';
      this.#fail(error.message, fileIsAtFault ? undefined : original);
    } finally {
      timers.forEach(clearTimeout);
    }
  }

  cancel() {
    this.#current?.abort();
    this.#current = this.url = this.toRetry = undefined;
    this.stage = 'idle';
  }

  #fail(failure: string, toRetry?: Blob) {
    [this.stage, this.failure, this.toRetry] = ['failed', failure, toRetry];
  }
}
