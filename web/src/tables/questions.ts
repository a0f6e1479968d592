// What a player or host may do that cannot be undone. Each says what it costs, and asks first.
import { attempt } from '../app/api';
import { askFirst, type Question } from '../app/askFirst.svelte';
import { figure, listed, sentences } from '../app/format';
import { go } from '../app/router.svelte';
import { offerToReport } from '../moderation/report/offer';
import { hasChat } from './chat/chat.svelte';
import type { Connection } from './connection/connection.svelte';
import { isDaily } from './daily';
import { playsAlone } from './seats';
import type { CostlyAction } from './result/costs';
import { costOf, countsOf, termsOf } from './result/counting';

const ASK_EVERYONE = { label: 'Ask everyone to agree', value: 'propose' };

/** A question about a game closes when that game is dealt or ends. */
export function askAbout(live: Connection, question: Question) {
  const { status } = live.table;
  return askFirst({
    ...question,
    holds: () => live.table.status === status && question.holds?.() !== false,
  });
}

/**
 * Asks, and sends what was confirmed with the version of its terms. If those have changed meanwhile,
 * the server refuses, and the player is asked again. Gives their answer, or false if nothing was done.
 */
async function confirmed(
  live: Connection,
  [action, seat]: [CostlyAction, number?],
  question: (cost: string | null) => Question | null,
  [method, path, body]: [string, string, object?],
  sendsOn = (answer: boolean | string): boolean => answer === true,
): Promise<boolean | string> {
  for (;;) {
    const { cost, counts } = await termsOf(action, live, seat);
    const asked = question(cost);
    const answer = !asked || (await askAbout(live, asked));
    if (!sendsOn(answer)) return answer;
    const outcome = await live.confirm(path, counts?.version, body, method);
    if (outcome !== 'changed') return outcome && answer;
  }
}

export async function pause(live: Connection): Promise<void> {
  const cost = await costOf('pause', live);
  const question = { title: 'Pause the game?', confirm: 'Pause anyway', cancel: 'Keep playing' };
  if (!cost || (await askAbout(live, { ...question, cost }))) await live.ask('/pause');
}

/** A friend's mark was set under the rules that their deal came with. */
export async function mayChangeRules(live: Connection): Promise<boolean> {
  const mark = live.table.chosen_deal && (await attempt(() => countsOf(live)))?.deal;
  if (!mark) return true;
  const cost = `Under other rules, you no longer play against ${mark.name}’s ${figure(mark.figure, mark.measure)}.`;
  const question = { title: 'Change the rules?', confirm: 'Change them', cancel: 'Keep them' };
  return Boolean(await askAbout(live, { ...question, cost }));
}

export async function meansToTakeHint(live: Connection): Promise<boolean> {
  const cost = await costOf('hint', live);
  const question = { title: 'Take a hint?', confirm: 'Show me', cancel: 'Keep looking' };
  return !cost || Boolean(await askAbout(live, { ...question, cost }));
}

export async function leave(live: Connection): Promise<void> {
  const question = (cost: string | null) => ({
    title: 'Leave for good?',
    cost: sentences('You give up your seat.', cost, 'To come back later, just go home.'),
    confirm: 'Leave',
    cancel: 'Keep playing',
    danger: true,
  });
  if (await confirmed(live, ['leave'], question, ['DELETE', `/seats/${live.ownSeat}`])) go('/');
}

export async function end(live: Connection): Promise<void> {
  const daily = isDaily(live.table);
  const forWhom = playsAlone(live.table)
    ? 'It ends now, with the scores as they are.'
    : 'It ends for everyone, with the scores as they are.';
  const question = (cost: string | null) => ({
    title: daily ? 'Give up this puzzle?' : 'End the game?',
    cost: sentences(!daily && forWhom, cost) || 'It ends here, unsolved.',
    confirm: daily ? 'Give up' : 'End it',
    cancel: 'Keep playing',
    danger: true,
    others: mayAskEveryone(live) ? [ASK_EVERYONE] : [],
  });
  const answer = await confirmed(live, ['end'], question, ['POST', '/end']);
  if (answer === ASK_EVERYONE.value) await live.ask('/proposal', { kind: 'end' });
}

export async function toggleHints(live: Connection, seat: number): Promise<void> {
  const { name, hints } = live.table.seats[seat]!;
  const question = (cost: string | null) =>
    hints || !cost
      ? null
      : {
          title: `Give ${name} hints?`,
          cost,
          confirm: 'Give hints',
          danger: true,
          others: mayAskEveryone(live) ? [ASK_EVERYONE] : [],
        };
  const answer = await confirmed(live, ['giveHints'], question, [
    'PUT',
    `/seats/${seat}/hints`,
    { allowed: !hints },
  ]);
  if (answer === ASK_EVERYONE.value) await live.ask('/proposal', { kind: 'hints', seat });
}

export async function seatBots(live: Connection, seats: number[]): Promise<void> {
  const names = listed(seats.map((seat) => live.nameOf(seat)));
  for (const seat of seats) {
    const question = (cost: string | null) =>
      cost && seat === seats[0]
        ? {
            title: `Let a bot play for ${names}?`,
            cost,
            confirm: 'Let a bot play',
            cancel: 'Wait for them',
            holds: () => !live.table.seats[seat]!.present,
          }
        : null;
    if (
      !(await confirmed(live, ['standIn', seat], question, ['POST', `/seats/${seat}/stand-in`, {}]))
    )
      return;
  }
}

export async function giveSeat(live: Connection, asker: string, seat: number): Promise<void> {
  const { name, present } = live.table.seats[seat]!;
  const question = (cost: string | null) => ({
    title: `Give away ${name}’s seat?`,
    cost: sentences(
      `Whoever asked takes ${name}’s cards and score, so be sure that it is ${name}.`,
      present && `${name} still seems to be here.`,
      cost,
    ),
    confirm: 'It is them',
    holds: () => live.table.reclaims.some((each) => each.player === asker && each.seat === seat),
  });
  await confirmed(live, ['unseat', seat], question, [
    'POST',
    `/reclaims/${asker}`,
    { approve: true },
  ]);
}

export async function makeHost(live: Connection, player: string, name: string): Promise<void> {
  const sure = await askFirst({
    title: `Make ${name} the host?`,
    cost: `Only ${name} can hand it back.`,
    confirm: 'Hand over',
  });
  if (sure) await live.ask('/host', { player }, 'PUT');
}

export async function silence(live: Connection, player: string, name: string): Promise<void> {
  if (await live.ask(`/players/${player}/silence`, { silenced: true }, 'PUT')) {
    await offerToReport(live.code, player, `${name} is silenced`);
  }
}

/** Says whether they were removed. */
export async function remove(live: Connection, player: string, name: string): Promise<boolean> {
  const { seats, locked, silenced, classroom } = live.table;
  const seat = seats.findIndex((each) => each.player === player && !each.left);
  const maySilence = hasChat(live) && !silenced.includes(player);
  const mayLock = !locked && !classroom;
  const question = (cost: string | null) => ({
    title: `Remove ${name}?`,
    cost: sentences(
      `${name} cannot come back to this table.`,
      cost,
      mayLock && 'Lock it too, and they cannot sit down or chat as someone new.',
    ),
    confirm: 'Remove for good',
    danger: true,
    others: [
      ...(maySilence ? [{ label: 'Only silence them', value: 'silence' }] : []),
      ...(mayLock ? [{ label: 'Remove, and lock the table', value: 'lock' }] : []),
    ],
  });
  const removes = (answer: boolean | string) => answer === true || answer === 'lock';
  const answer = await confirmed(
    live,
    ['unseat', seat],
    question,
    ['DELETE', `/players/${player}`],
    removes,
  );
  if (answer === 'silence') await silence(live, player, name);
  if (answer === 'lock') await live.ask('', { locked: true }, 'PATCH');
  if (removes(answer)) void offerToReport(live.code, player, `${name} is removed`);
  return removes(answer);
}

function mayAskEveryone(live: Connection): boolean {
  return live.actsAsHost && live.table.rated && !playsAlone(live.table);
}
