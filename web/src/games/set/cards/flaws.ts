// Why cards are no set, in words.
import { listed } from '../../../app/format';
import { phrase, plural } from '../../../app/languages/words';
import { FEATURES, featuresOf } from './cards';

export const FEATURE_NAMES: Record<string, string> = {
  number: phrase('number'),
  colour: phrase('colour'),
  shading: phrase('shading'),
  shape: phrase('shape'),
  border: phrase('border'),
};

/** A clause that follows a colon, such as "the colour goes red, red, green". */
export function howItGoes(feature: string, each: string[]): string {
  const values = each.join(', ');
  return {
    number: `the number goes ${values}`,
    colour: `the colour goes ${values}`,
    shading: `the shading goes ${values}`,
    shape: `the shape goes ${values}`,
    border: `the border goes ${values}`,
  }[feature]!;
}

/** A clause that follows a colon. */
export function whyNotASet(cards: string[], broken: string[]): string {
  const features = listed(broken.map((feature) => FEATURE_NAMES[feature]!));
  if (broken.length > 1 || cards.length > 4)
    return plural(broken.length, `the ${features} doesn’t fit`, `the ${features} don’t fit`);
  const feature = [...FEATURES, 'border'].indexOf(broken[0]!);
  const values = cards.map((card) => featuresOf(card)[feature]!);
  const commonestFirst = [...new Set(values)]
    .map((value) => values.filter((each) => each === value))
    .sort((a, b) => b.length - a.length);
  return howItGoes(broken[0]!, commonestFirst.flat());
}
