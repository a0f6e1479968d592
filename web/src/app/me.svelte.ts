import { request } from './api';
import type { Schemas } from './types';

export const me = $state<Schemas['Me']>({ id: '', name: '' });

export async function openSession(): Promise<void> {
  Object.assign(me, await request('POST', '/session'));
}

export async function rename(name: string): Promise<void> {
  if (name !== me.name) Object.assign(me, await request('PATCH', '/me', { name }));
}
