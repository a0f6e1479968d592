// What a player or host may do that cannot be undone. Each says what it costs, and asks first.
import { askFirst } from '../app/askFirst.svelte';
import { go } from '../app/router.svelte';
import { hasChat } from './chat/chat.svelte';
import type { Connection } from './connection/connection.svelte';
import { isDaily } from './daily';
import { playsAlone } from './seats';
import { costOf } from './result/counting';

const ASK_EVERYONE = { label: 'Ask everyone to agree', value: 'propose' };

const together = (...sentences: (string | null | false)[]) => sentences.filter(Boolean).join(' ');

export async function pause(live: Connection): Promise<void> {
  const cost = await costOf('pause', live);
  const question = { title: 'Pause the game?', confirm: 'Pause anyway', cancel: 'Keep playing' };
  if (!cost || (await askFirst({ ...question, cost }))) await live.ask('/pause');
}

export async function meansToTakeHint(live: Connection): Promise<boolean> {
  const cost = await costOf('hint', live);
  const question = { title: 'Take a hint?', confirm: 'Show me', cancel: 'Keep looking' };
  return !cost || Boolean(await askFirst({ ...question, cost }));
}

export async function leave(live: Connection): Promise<void> {
  const sure = await askFirst({
    title: 'Leave for good?',
    cost: together(
      'You give up your seat.',
      await costOf('leave', live),
      'To come back later, just go home.',
    ),
    confirm: 'Leave',
    cancel: 'Keep playing',
    danger: true,
  });
  if (sure && (await live.ask(`/seats/${live.own[0]}`, undefined, 'DELETE'))) go('/');
}

export async function end(live: Connection): Promise<void> {
  const daily = isDaily(live.table);
  const forWhom = playsAlone(live.table) ? 'It ends now' : 'It ends for everyone';
  const answer = await askFirst({
    title: daily ? 'Give up this puzzle?' : 'End the game?',
    cost:
      together(!daily && `${forWhom}, with the scores as they are.`, await costOf('end', live)) ||
      'It ends here, unsolved.',
    confirm: daily ? 'Give up' : 'End it',
    cancel: 'Keep playing',
    danger: true,
    others: needsConsent(live) ? [ASK_EVERYONE] : [],
  });
  if (answer === ASK_EVERYONE.value) await live.ask('/proposal', { kind: 'end' });
  else if (answer) await live.ask('/end');
}

export async function toggleHints(live: Connection, seat: number): Promise<void> {
  const { name, hints } = live.table.seats[seat]!;
  const cost = !hints && live.table.status === 'playing' && (await costOf('giveHints', live, seat));
  const answer =
    !cost ||
    (await askFirst({
      title: `Give ${name} hints?`,
      cost,
      confirm: 'Give hints',
      danger: true,
      others: needsConsent(live) ? [ASK_EVERYONE] : [],
    }));
  if (answer === ASK_EVERYONE.value) await live.ask('/proposal', { kind: 'hints', seat });
  else if (answer) await live.ask(`/seats/${seat}/hints`, { allowed: !hints }, 'PUT');
}

export async function giveSeat(live: Connection, asker: string, seat: number): Promise<void> {
  const { name, present } = live.table.seats[seat]!;
  const cost = present && live.table.status === 'playing' && (await costOf('giveSeat', live, seat));
  const sure = await askFirst({
    title: `Give away ${name}’s seat?`,
    cost: together(
      `Whoever asked takes ${name}’s cards and score, so be sure that it is ${name}.`,
      present && `${name} still seems to be here.`,
      cost,
    ),
    confirm: 'It is them',
  });
  if (sure) await live.ask(`/reclaims/${asker}`, { approve: true });
}

export async function makeHost(live: Connection, player: string, name: string): Promise<void> {
  const sure = await askFirst({
    title: `Make ${name} the host?`,
    cost: `Only ${name} can hand it back.`,
    confirm: 'Hand over',
  });
  if (sure) await live.ask('/host', { player }, 'PUT');
}

export function silence(live: Connection, player: string, silenced: boolean): Promise<boolean> {
  return live.ask(`/players/${player}/silence`, { silenced }, 'PUT');
}

/** Says whether they were removed. */
export async function remove(live: Connection, player: string, name: string): Promise<boolean> {
  const { status, seats, locked, silenced, classroom } = live.table;
  const playing =
    status === 'playing' &&
    seats.some((each) => each.player === player && each.present && !each.left);
  const maySilence = hasChat(live) && !silenced.includes(player);
  const mayLock = !locked && !classroom;
  const answer = await askFirst({
    title: `Remove ${name}?`,
    cost: together(
      `${name} cannot come back to this table.`,
      playing && (await costOf('remove', live)),
      mayLock && 'Lock it too, and they cannot sit down or chat as someone new.',
    ),
    confirm: 'Remove for good',
    danger: true,
    others: [
      ...(maySilence ? [{ label: 'Only silence them', value: 'silence' }] : []),
      ...(mayLock ? [{ label: 'Remove, and lock the table', value: 'lock' }] : []),
    ],
  });
  if (answer === 'silence') await silence(live, player, true);
  if (answer === 'lock') await live.ask('', { locked: true }, 'PATCH');
  if (!answer || answer === 'silence') return false;
  return live.ask(`/players/${player}`, undefined, 'DELETE');
}

function needsConsent({ table }: Connection): boolean {
  return table.rated && !playsAlone(table);
}
