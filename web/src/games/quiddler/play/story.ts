// A finished game's best word and its turning point.
import { counted } from '../../../app/format';
import { bestOf, courseOf, type Telling } from '../../../tables/result/story';
import { points } from '../cards/cards';

type Sheet = { lines: { words: string[][]; score: number }[] }[];

/** Words that fell to a challenge are not among `words`. */
export function bestWord(sheet: Sheet, live: Telling) {
  const laid = sheet.flatMap(({ lines }) =>
    lines.flatMap(({ words }, seat) => words.map((cards) => ({ seat, cards }))),
  );
  return bestOf(laid, ({ cards }) => points(cards), live);
}

export function turningPoint(sheet: Sheet, live: Telling): string | null {
  const steps = sheet.map(({ lines }) => lines.map(({ score }) => score));
  const course = courseOf(steps, live.table);
  if (!course || course.aheadFrom === 1) return null;
  const { winner, scores, aheadFrom: round } = course;
  const [you, name] = [live.isYou(winner), live.nameOf(winner)];
  const [own, rival] = scores[round - 1]!;
  const gap = counted(rival - own, 'point');
  if (round === sheet.length) {
    if (own === rival) return 'It was level at the top going into the last round.';
    return you
      ? `You were ${gap} behind going into the last round.`
      : `${name} was ${gap} behind going into the last round.`;
  }
  if (own === rival) return null;
  return you
    ? `From ${gap} behind, you took the lead for good in round ${round}.`
    : `From ${gap} behind, ${name} took the lead for good in round ${round}.`;
}
