import { attempt, request } from '../../app/api';
import { asker } from '../../app/askFirst.svelte';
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

/** A component's questions. Each closes when the component goes, or its `terms` change. */
export function questions() {
  const ask = asker();
  const sure: typeof ask = (question, terms) => ask({ danger: true, ...question }, terms);

  async function ban(player: () => Known | undefined) {
    const { id, name } = player()!;
    const question = {
      title: `Ban ${name}?`,
      cost: 'They lose their seats and their invitations, and their messages and results leave every list. You can let them back in.',
      confirm: 'Ban them',
    };
    if (await sure(question, () => player()?.banned)) {
      await order('Banned.', 'PUT', `/players/${id}/ban`, { banned: true });
    }
  }

  async function closeTable(code: string, terms?: () => unknown) {
    const question = {
      title: `Close table ${code}?`,
      cost: 'Its game ends unrated, and its title and chat are deleted. If it has not started, everyone is sent away.',
      confirm: 'Close it',
    };
    if (await sure(question, terms)) {
      await order('Closed.', 'POST', `/tables/${encodeURIComponent(code)}/close`);
    }
  }

  return { sure, ban, closeTable };
}
