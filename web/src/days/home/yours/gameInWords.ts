// How a game is worded in the lists of the home page.
import { listed, signed } from '../../../app/format';
import { plural } from '../../../app/languages/words';
import type { HomeGame } from '../../../app/live/homeFeed.svelte';
import { deedInWords } from '../../../games/words';
import { tint } from '../../../ui/tints';

const COLOURS = 8;
const NAMES_SHOWN = 2;

export function ago(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const [hours, days] = [Math.floor(minutes / 60), Math.floor(minutes / 1440)];
  if (days > 0) return plural(days, '# day ago', '# days ago');
  if (hours > 0) return plural(hours, '# hour ago', '# hours ago');
  return minutes > 0 ? plural(minutes, '# minute ago', '# minutes ago') : 'just now';
}

function few(names: string[]): string[] {
  if (names.length <= NAMES_SHOWN + 1) return names;
  return [
    ...names.slice(0, NAMES_SHOWN),
    plural(names.length - NAMES_SHOWN, '# other', '# others'),
  ];
}

export function rivalsOf({ seats, you }: HomeGame): string {
  return listed(few(seats.filter((_, seat) => seat !== you).map(({ name }) => name)));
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

type Seat = HomeGame['seats'][number];

/** Whether the reader is one of the chosen seats, and who the others are. */
function among({ seats, you }: HomeGame, chosen: (seat: Seat) => boolean) {
  const others = seats.filter((seat, at) => at !== you && chosen(seat)).map(({ name }) => name);
  return {
    own: you !== null && chosen(seats[you]!),
    count: others.length,
    names: listed(few(others)),
  };
}

function whoWon(game: HomeGame): string {
  const { own, count, names } = among(game, (seat) => seat.won);
  if (own) return count ? `You won, with ${names}` : 'You won';
  return count ? plural(count, `${names} won`, `${names} won`) : 'The game ended';
}

function whyLast({ why_last, name }: Seat, own: boolean): string[] {
  if (!why_last) return [];
  const [yours, theirs] = {
    left: ['You left', `${name} left`],
    ended: ['You ended the game', `${name} ended the game`],
    removed_rival: ['You removed a player', `${name} removed a player`],
    gave_seat: ['You gave a seat away', `${name} gave a seat away`],
    gave_hints: ['You allowed hints', `${name} allowed hints`],
    away: ['You were away too long', `${name} was away too long`],
    never_came: ['You never came', `${name} never came`],
    stand_in: ['You did not come back', `${name} did not come back`],
  }[why_last];
  return [own ? yours! : theirs!];
}

function whoIsAwaited(game: HomeGame): string[] {
  if (game.paused) return ['Paused'];
  const { own, count, names } = among(game, (seat) => seat.awaited);
  if (!count) return [];
  return [own ? `Waiting for you, and for ${names}` : `Waiting for ${names}`];
}

function whoHasAStandIn(game: HomeGame): string[] {
  const { own, count, names } = among(game, (seat) => seat.stand_in);
  return [...(own ? ['A bot plays for you'] : []), ...(count ? [`A bot plays for ${names}`] : [])];
}

/** How it ended, or whom it waits for. Empty if that is you alone, which its heading says. */
export function standingOf(game: HomeGame): string {
  const { status, seats, you } = game;
  if (status === 'waiting') return 'Not started';
  const parts =
    status === 'finished'
      ? [whoWon(game), ...seats.flatMap((seat, at) => whyLast(seat, at === you))]
      : [...whoIsAwaited(game), ...whoHasAStandIn(game)];
  return parts.join(' · ');
}

export function progressOf({ game, progress }: HomeGame): string {
  return progress ? deedInWords(game, progress, null) : '';
}

/** What happened last in a game that is on, or is asked. */
export function newsOf(game: HomeGame): string {
  if (game.status !== 'playing') return '';
  const deed = game.request ?? game.last_move;
  if (!deed) return 'Last played';
  const name = game.seats[deed.seat ?? -1]?.name;
  const own = Boolean(name) && deed.seat === game.you;
  if (deed.kind === 'reclaimed') return `Someone says that they are ${name}`;
  if (game.request && own) return 'You asked the others';
  if (deed.kind === 'asks_to_end') {
    return name ? `${name} asks to end the game unrated` : 'The host asks to end the game unrated';
  }
  if (deed.kind === 'asks_for_hints') {
    return name ? `${name} asks to allow hints` : 'The host asks to allow hints';
  }
  return deedInWords(game.game, deed, own ? null : (name ?? null));
}
