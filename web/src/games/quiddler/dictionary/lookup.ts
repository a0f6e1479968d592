import { createContext } from 'svelte';
import { request } from '../../../app/api';
import type { Schemas } from '../../../app/types';

export function lookUp(table: { code: string }, text: string): Promise<Schemas['Entry']> {
  return request('GET', `/tables/${table.code}/look-up?text=${encodeURIComponent(text)}`);
}

export function meantInWords({ suggestions }: Schemas['Entry']): string {
  return suggestions.length ? `Did you mean ${suggestions.join(' or ')}?` : '';
}

/** The table whose game is being reviewed. */
export const [reviewedTable, provideReviewedTable] = createContext<() => { code: string }>();
