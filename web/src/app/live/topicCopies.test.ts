import { expect, test } from 'vitest';
import type { Schemas } from '../types';
import { topicCopies } from './topicCopies';

test('changes apply to the copy, and own fields lie over it without staying', () => {
  const apply = topicCopies();
  const after = (update: Partial<Schemas['TopicUpdate']>) =>
    apply({
      type: 'topics',
      updates: [{ topic: '/club', ...update } as Schemas['TopicUpdate']],
    })[0]!.value as { games: object[] };

  const first = after({ changes: [[[], { games: [{ won: 0 }, { won: 0 }] }]], own: { seat: 1 } });
  const second = after({ changes: [[['games', 1, 'won'], 3]] });
  expect(first).toEqual({ games: [{ won: 0 }, { won: 0 }], seat: 1 });
  expect(second).toEqual({ games: [{ won: 0 }, { won: 3 }] });
  expect(second.games[0]).toBe(first.games[0]);
});
