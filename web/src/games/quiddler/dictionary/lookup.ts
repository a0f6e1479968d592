import { createContext } from 'svelte';
import { request } from '../../../app/api';
import { listed } from '../../../app/format';
import type { Schemas } from '../../../app/types';

export function lookUp(
  table: { code: string },
  text: string,
  seat?: number,
): Promise<Schemas['Entry']> {
  const query = new URLSearchParams(seat === undefined ? { text } : { text, seat: String(seat) });
  return request('GET', `/tables/${table.code}/look-up?${query}`);
}

export function meantInWords({ suggestions }: Schemas['Entry']): string {
  return suggestions.length ? `Did you mean ${listed(suggestions, 'disjunction')}?` : '';
}

/** The table whose game is being reviewed. */
export const [reviewedTable, provideReviewedTable] = createContext<() => { code: string }>();
