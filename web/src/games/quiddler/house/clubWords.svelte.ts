import { attempt, request } from '../../../app/api';
import { Polled } from '../../../app/polled.svelte';
import type { Schemas } from '../../../app/types';

const POLL_SECONDS = 10;

/** A club's words, kept fresh while their component is on screen. */
export class ClubWords extends Polled<Schemas['ClubWords']> {
  readonly #club: string;

  constructor(club: string) {
    super(`/classes/${club}/words/quiddler`, POLL_SECONDS);
    this.#club = club;
  }

  async add(text: string, banned = false): Promise<Schemas['WordsRead'] | undefined> {
    const path = 'words/quiddler';
    return (await this.#change<Schemas['WordsAdded']>('POST', path, { text, banned }))?.read;
  }

  remove = (word: string) => this.#change('DELETE', `words/quiddler/${word}`);

  liftHiddenBans = () => this.#change('DELETE', 'hidden-words/quiddler');

  async #change<T extends Schemas['ClubWords']>(method: string, path: string, body?: object) {
    const words = await attempt(() => request<T>(method, `/classes/${this.#club}/${path}`, body));
    if (words) this.set(words);
    return words;
  }
}
