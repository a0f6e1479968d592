// The host's own word list may be gone since some rules were saved. The full dictionary stands in.
import { me } from '../../../people/me.svelte';
import type { Options } from '../types';

type Rules = Partial<Pick<Options, 'dictionary'>>;

export const LIST_MISSING = 'The host’s word list is gone, so every word we know counts.';

export const listIsMissing = ({ dictionary }: Rules): boolean =>
  dictionary === 'host' && me.word_list === null;

export const renewed = <Some extends Rules>(options: Some): Some =>
  listIsMissing(options) ? { ...options, dictionary: 'full' } : options;
