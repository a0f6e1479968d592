// A finished game's best word and its turning point.
import { plural } from '../../../app/languages/words';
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
  const gap = rival - own;
  if (round === sheet.length) {
    if (own === rival) return 'It was level at the top going into the last round.';
    return you
      ? plural(
          gap,
          'You were # point behind going into the last round.',
          'You were # points behind going into the last round.',
        )
      : plural(
          gap,
          `${name} was # point behind going into the last round.`,
          `${name} was # points behind going into the last round.`,
        );
  }
  if (own === rival) return null;
  return you
    ? plural(
        gap,
        `From # point behind, you took the lead for good in round ${round}.`,
        `From # points behind, you took the lead for good in round ${round}.`,
      )
    : plural(
        gap,
        `From # point behind, ${name} took the lead for good in round ${round}.`,
        `From # points behind, ${name} took the lead for good in round ${round}.`,
      );
}
