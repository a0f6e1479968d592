import { attempt, request } from '../../app/api';
import { asker } from '../../app/askFirst.svelte';
import { toast } from '../../app/toasts.svelte';
import type { Schemas } from '../../app/types';

export type Known = Schemas['KnownPlayer'];

type Done = Schemas['Done'];

const OUTCOMES: Record<Done['outcome'], (text: string) => string> = {
  erased: () => 'Erased.',
  gone_already: () => 'Nothing to erase: it was gone already.',
  text_changed: (text) => `It has been changed to “${text}”, which was not erased.`,
  renamed: (text) => `Renamed “${text}”. They cannot take the old name again.`,
  same_name: () => 'Nothing changed: that is their name already.',
  name_barred: (text) => `They cannot take that name again. They are now called “${text}”.`,
  banned: () => 'Banned.',
  banned_browser: () => 'Their profile was deleted, so their browser is banned.',
  banned_untraced: () =>
    'Their profile was deleted and no browser of theirs is known, so this ban keeps nobody out.',
  banned_already: () => 'Nothing changed: they were banned already.',
  let_back_in: () => 'Let back in.',
  not_banned: () => 'Nothing changed: they were not banned.',
  game_ended: () => 'Table closed, and its game ended.',
  table_emptied: () => 'Table closed, and everyone sent away.',
  table_cleared: () => 'The game was over. The table is locked, with no title or chat.',
  closed_already: () => 'Nothing changed: that table was closed already.',
  taken_off: () => 'Taken off the lists.',
  off_already: () => 'Nothing changed: it was off the lists already.',
  rating_reset: () => 'Their rating starts afresh.',
  no_rating: () => 'Nothing changed: they have no such rating now.',
  reported_again: () => 'It came back, and was reported again.',
};

export const inWords = ({ outcome, text }: Done) => OUTCOMES[outcome](text);

/** Does it, and then says what the server did. */
export function order(method: string, path: string, body?: object): Promise<Done | undefined> {
  return attempt(async () => {
    const done = await request<Done>(method, `/operator${path}`, body);
    toast(inWords(done));
    return done;
  });
}

/** For a request that has one outcome, or else is refused. */
export async function plainOrder(done: string, method: string, path: string) {
  await attempt(async () => {
    await request(method, `/operator${path}`);
    toast(done);
  });
}

/** A component's questions. Each closes when the component goes, or its `terms` change. */
export function questions() {
  const ask = asker();
  const sure: typeof ask = (question, terms) => ask({ danger: true, ...question }, terms);

  async function ban(player: () => Known | undefined) {
    const { id, name, deleted } = player()!;
    const question = {
      title: deleted ? 'Ban their browser?' : `Ban ${name}?`,
      cost: deleted
        ? 'They have deleted their profile. The browsers that they used get no new one. You can let them back in.'
        : 'They lose their seats and their invitations, and their messages and results leave every list. You can let them back in.',
      confirm: 'Ban them',
    };
    if (await sure(question, () => player()?.banned)) {
      await order('PUT', `/players/${id}/ban`, { banned: true });
    }
  }

  async function closeTable(code: string, terms?: () => unknown) {
    const question = {
      title: `Close table ${code}?`,
      cost: 'Its game ends unrated, and its title and chat are deleted. If it has not started, everyone is sent away.',
      confirm: 'Close it',
    };
    if (await sure(question, terms)) {
      await order('POST', `/tables/${encodeURIComponent(code)}/close`);
    }
  }

  return { sure, ban, closeTable };
}
