import { plural } from '../../../app/languages/words';
import type { Schemas } from '../../../app/types';
import { written } from '../cards/cards';

export type Suggestion = Schemas['Suggestion'];

const longest = ({ words }: Suggestion) =>
  Math.max(0, ...words.map((word) => written(word).length));

/** Each play under its title, without those that offer nothing more than one above. */
export function titled({
  plays,
  going_out,
  best_score,
}: Schemas['Suggestions']): [string, Suggestion][] {
  const [best, ...forBonus] = plays as [Suggestion, ...Suggestion[]];
  const title = best.score < best_score ? 'Best without a rude word' : 'Best score';
  const shown: [string, Suggestion][] = [[title, best]];
  if (going_out && best.unused.length) shown.push(['To go out', going_out]);
  for (const play of forBonus) {
    const [count, letters] = [play.words.length, longest(play)];
    const matched = shown.some(
      ([, above]) =>
        above.score >= play.score && above.words.length >= count && longest(above) >= letters,
    );
    if (!matched)
      shown.push([
        plural(
          count,
          `For a bonus: # word, up to ${letters} letters`,
          `For a bonus: # words, up to ${letters} letters`,
        ),
        play,
      ]);
  }
  return shown;
}
