// How a game is worded in the lists of the home page.
import { counted, listed, signed } from '../../../app/format';
import type { HomeGame } from '../../../app/live/homeFeed.svelte';
import { LAST_BECAUSE } from '../../../tables/result/counting';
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

const nameIn = (game: HomeGame, seat: number) =>
  seat === game.you ? 'you' : game.seats[seat]!.name;
const capital = (text: string) => text.replace(/^you\b/, 'You');

function namesOf(game: HomeGame, chosen: (seat: HomeGame['seats'][number]) => unknown): string {
  return few(game.seats.flatMap((seat, at) => (chosen(seat) ? [nameIn(game, at)] : [])));
}

/** How it ended, or whom it waits for. Empty if that is you alone, which its heading says. */
export function standingOf(game: HomeGame): string {
  const { status, seats, you } = game;
  if (status === 'waiting') return 'Not started';
  if (status === 'finished') {
    const winners = namesOf(game, (seat) => seat.won);
    const causes = seats.flatMap(({ why_last }, at) => {
      if (!why_last) return [];
      const cause =
        at === you ? LAST_BECAUSE[why_last].replace(/^was/, 'were') : LAST_BECAUSE[why_last];
      return [`${nameIn(game, at)} ${cause}`];
    });
    const end = winners ? capital(`${winners} won`) : 'The game ended';
    return causes.length ? `${end}: ${listed(causes)}` : end;
  }
  const awaited = namesOf(game, (seat) => seat.awaited);
  const playedFor = namesOf(game, (seat) => seat.stand_in);
  const wait = game.paused ? 'Paused' : awaited && awaited !== 'you' && `Waiting for ${awaited}`;
  return [wait, playedFor && `A bot plays for ${playedFor}`].filter(Boolean).join(' · ');
}

/** What happened last in a game that is on, or is asked. */
export function newsOf(game: HomeGame): string {
  if (game.status !== 'playing') return '';
  if (game.request?.seat === game.you && game.you !== null) return 'You asked the others';
  const deed = game.request ?? game.last_move;
  if (!deed) return 'Last played';
  return deed.seat === null ? deed.words : `${capital(nameIn(game, deed.seat))} ${deed.words}`;
}
