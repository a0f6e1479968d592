import { attempt, request } from '../../../app/api';
import { Followed } from '../../../app/live/followed.svelte';
import type { Schemas } from '../../../app/types';

/** A club's words, kept fresh while their component is on screen. */
export class ClubWords extends Followed<Schemas['ClubWords']> {
  readonly #club: string;

  constructor(club: string) {
    super(() => `/classes/${club}/words/quiddler`);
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
