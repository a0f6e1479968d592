import { attempt, request } from '../app/api';
import { go } from '../app/router.svelte';
import type { Table } from '../app/types';

export async function playSameDeal(code: string): Promise<void> {
  const table = await attempt(() => request<Table>('POST', `/tables/${code}/same-deal`));
  if (table) go(`/t/${table.code}`);
}
