// What a member is told about their own part in the club's round.
import { listed } from '../../app/format';
import { plural } from '../../app/languages/words';
import type { Schemas } from '../../app/types';
import { gameOf, rounded } from '../rounds/games';

type Club = Pick<Schemas['ClubInfo'], 'round' | 'event' | 'members' | 'your_table'>;
type Entry = Schemas['EntryInfo'];

export interface Situation {
  title: string;
  detail: string;
}

const NEXT_ROUND = 'The next round opens here when your leader starts it.';

export function situationOf(player: string, club: Club): Situation {
  const { round, event, members, your_table } = club;
  if (your_table) return { title: 'Your game is on', detail: 'Your seat is waiting for you.' };
  if (members.find(({ id }) => id === player)?.status === 'benched') {
    return {
      title: 'You’re on the bench',
      detail: 'You sit out the rounds, and keep your points.',
    };
  }
  if (!round) {
    return { title: 'You’re in', detail: 'The game opens here when your leader starts it.' };
  }
  const game = gameOf(player, round);
  const own = game?.entries.find((entry) => entry.player === player);
  if (game && own && !round.over && (own.state === 'playing' || own.state === 'unplayed')) {
    const rivals = game.entries.filter((entry) => entry !== own).map(({ name }) => name);
    const how = round.kind === 'real_cards' ? 'Play with real cards, and tell your leader.' : '';
    const title = rivals.length ? `Table ${game.number}, with ${listed(rivals)}` : 'Your puzzle';
    return { title, detail: how || 'Your result shows here when the game is over.' };
  }
  if (round.seating === 'knockout') return inKnockout(own, round.over, event?.over ?? false);
  if (event?.over) return { title: 'The event is over', detail: 'See how the standings ended.' };
  if (!own && round.over) return { title: 'You’re in', detail: NEXT_ROUND };
  if (!own) {
    return { title: 'A round is on', detail: 'Stay here: your leader can seat you, now or next.' };
  }
  if (own.state === 'bye') {
    return { title: 'You have a bye', detail: `It is worth a whole point. ${NEXT_ROUND}` };
  }
  if (own.state !== 'played') return { title: 'You have no result this round', detail: NEXT_ROUND };
  if (!round.over && round.table_size === 1) {
    return { title: 'Your puzzle is done', detail: 'Your points depend on how the others do.' };
  }
  const title = own.points
    ? plural(rounded(own.points), 'You earned # point', 'You earned # points')
    : 'No points this round';
  return { title, detail: round.over ? NEXT_ROUND : `Others are still playing. ${NEXT_ROUND}` };
}

function inKnockout(own: Entry | undefined, roundOver: boolean, eventOver: boolean): Situation {
  if (own?.goes_on && eventOver) return { title: 'You won!', detail: 'The event is yours.' };
  if (eventOver) return { title: 'The event is over', detail: 'See who is on the podium.' };
  const watch = 'Follow the bracket in the standings.';
  if (own?.state === 'unplayed') {
    return { title: 'Your game has no result', detail: 'Tell your leader how it ended.' };
  }
  if (!own) return { title: 'You’re not in this knockout round', detail: watch };
  if (own.state === 'bye') return { title: 'You have a bye', detail: `You go on. ${NEXT_ROUND}` };
  if (own.goes_on) return { title: 'You’re through', detail: NEXT_ROUND };
  if (!roundOver) return { title: 'Your game is over', detail: 'The round is not decided yet.' };
  return { title: 'You’re knocked out', detail: watch };
}
