import { request } from '../../../app/api';
import { renewed } from '../rules/hostList';
import type { Entry, Options } from '../types';

export type WordRules = Pick<Options, 'dictionary' | 'family' | 'allowed_words'>;

export function checkWord(word: string, options: WordRules): Promise<Entry> {
  return request('POST', '/tools/quiddler/word', { word, options: renewed(options) });
}
