import { getContext, setContext } from 'svelte';
import type { Table } from '../../../app/types';
import type { Options } from '../types';

const KEY = Symbol();
type TableHere = () => Table<Options>;

export function provideTable(table: TableHere): void {
  setContext(KEY, table);
}

/** The table whose menu has opened the rules. On the rules page there is none. */
export function tableHere(): TableHere | undefined {
  return getContext(KEY);
}
