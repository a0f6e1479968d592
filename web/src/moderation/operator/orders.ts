import { attempt, request } from '../../app/api';
import { askFirst, type Question } from '../../app/askFirst.svelte';
import { toast } from '../../app/toasts.svelte';
import type { Schemas } from '../../app/types';

export type Known = Schemas['KnownPlayer'];

/** Does it, and then says so. */
export async function order(done: string, method: string, path: string, body?: object) {
  await attempt(async () => {
    await request(method, `/operator${path}`, body);
    toast(done);
  });
}

export const sure = (question: Question) => askFirst({ danger: true, ...question });

export async function setBanned({ id, name }: Known, banned: boolean) {
  const question = {
    title: `Ban ${name}?`,
    cost: 'They lose their seats and their invitations, and their messages and results leave every list. You can let them back in.',
    confirm: 'Ban them',
  };
  if (banned && !(await sure(question))) return;
  await order(banned ? 'Banned.' : 'They can play again.', 'PUT', `/players/${id}/ban`, { banned });
}

export async function closeTable(code: string) {
  const meant = await sure({
    title: `Close table ${code}?`,
    cost: 'Its game ends unrated, and its title and chat are deleted. If it has not started, everyone is sent away.',
    confirm: 'Close it',
  });
  if (meant) await order('Closed.', 'POST', `/tables/${encodeURIComponent(code)}/close`);
}
