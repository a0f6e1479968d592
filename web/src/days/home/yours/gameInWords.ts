// How a game is worded in the lists of the home page.
import { counted, listed, signed } from '../../../app/format';
import type { HomeGame } from '../../../app/live/homeFeed.svelte';
import { tint } from '../../../ui/tints';

const COLOURS = 8;
const NAMES_SHOWN = 2;
const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export function ago(seconds: number): string {
  const unit = UNITS.find(([, length]) => seconds >= length);
  return unit ? `${counted(Math.floor(seconds / unit[1]), unit[0])} ago` : 'just now';
}

function few(names: string[]): string {
  if (names.length <= NAMES_SHOWN + 1) return listed(names);
  return listed([...names.slice(0, NAMES_SHOWN), `${names.length - NAMES_SHOWN} others`]);
}

export function rivalsOf({ seats, you }: HomeGame): string {
  return few(seats.filter((_, seat) => seat !== you).map(({ name }) => name));
}

/** Your score, and that of the best of the others. Nothing until somebody has scored. */
export function scoresOf({ seats, you }: HomeGame): { name: string; score: string }[] {
  if (seats.every(({ score }) => !score)) return [];
  const scored = seats.flatMap(({ name, score }, seat) =>
    score === null ? [] : [{ name: seat === you ? 'You' : name, score, own: seat === you }],
  );
  return scored
    .sort((a, b) => +b.own - +a.own || b.score - a.score)
    .slice(0, 2)
    .map(({ name, score }) => ({ name, score: signed(score) }));
}

/** Each game keeps the colour that its code gives it, unless an older game has that one. */
export function coloursOf(games: HomeGame[]): Record<string, string> {
  const colours: Record<string, string> = {};
  for (const { code } of [...games].sort((a, b) => a.created_at - b.created_at)) {
    const own = [...code].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
    const choices = Array.from({ length: COLOURS }, (_, step) => tint(own + step));
    colours[code] = choices.find((each) => !Object.values(colours).includes(each)) ?? tint(own);
  }
  return colours;
}

/** What happened last, or is asked. */
export function newsOf(game: HomeGame): string {
  const nameOf = (seat: number) => (seat === game.you ? 'You' : game.seats[seat]!.name);
  if (game.status === 'waiting') return 'Not started';
  if (game.status === 'finished') {
    const winners = game.seats.flatMap(({ won }, seat) => (won ? [nameOf(seat)] : []));
    return winners.length ? `${few(winners)} won` : 'The game ended';
  }
  if (game.request?.seat === game.you && game.you !== null) return 'You asked the others';
  const deed = game.request ?? game.last_move;
  if (!deed) return 'Last played';
  return deed.seat === null ? deed.words : `${nameOf(deed.seat)} ${deed.words}`;
}
