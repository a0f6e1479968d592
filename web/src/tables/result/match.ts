// A table's running tally, in a player's words.
import { plural } from '../../app/languages/words';
import type { Schemas, Table } from '../../app/types';
import { including } from '../../ui/fields/choices';

type Match = Schemas['MatchInfo'];
type Seats = Pick<Table['seats'][number], 'name' | 'player' | 'guest' | 'left'>[];

const USUAL_LENGTHS = [2, 3];

/** One game alone is not yet a tally, unless it is part of a match. */
export function hasTally({ first_to, games }: Match, status: Table['status']): boolean {
  return first_to !== null || games > (status === 'finished' ? 1 : 0);
}

export function tallyHeading({ first_to, games }: Match): string {
  if (first_to === null) return plural(games, 'Wins after # game', 'Wins after # games');
  return games
    ? plural(games, `First to ${first_to}, after # game`, `First to ${first_to}, after # games`)
    : plural(first_to, 'First to # win', 'First to # wins');
}

/** Most wins first. Someone who left and sat down again is listed once. */
export function tallyRows({ wins }: Match, seats: Seats) {
  const satAgain = ({ left, player, name }: Seats[number]) =>
    left && seats.some((other) => !other.left && other.player === player && other.name === name);
  return seats
    .flatMap((each, seat) => (satAgain(each) ? [] : [{ ...each, seat, wins: wins[seat]! }]))
    .sort((a, b) => b.wins - a.wins);
}

/** Only lengths that nobody has reached yet. */
export function lengthsToOffer({ wins, first_to }: Match): number[] {
  return including(first_to, USUAL_LENGTHS).filter((length) => length > Math.max(...wins));
}

export function rematchLabel({ rematch, match, seats }: Table): string {
  if (rematch) return 'Next game';
  if (seats.length === 1) return 'Play again';
  if (!match?.first_to) return 'Rematch';
  return match.winner === null ? 'Next game' : 'New match';
}
