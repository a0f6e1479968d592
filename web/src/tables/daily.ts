import type { Table } from '../app/types';

export function isDaily(table: Table): boolean {
  return 'daily' in table.options && Boolean(table.options.daily);
}
