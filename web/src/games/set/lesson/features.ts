// The lesson has no server to judge for it, so it compares three cards by itself.
import { FEATURES, featuresOf } from '../cards/cards';
import { howItGoes } from '../cards/flaws';

export interface Comparison {
  feature: string;
  values: string[];
  fits: boolean;
  verdict: string;
}

const VERDICTS = ['all the same', 'two and one', 'all different'];

export function compare(cards: string[]): Comparison[] {
  return FEATURES.map((feature, index) => {
    const values = cards.map((card) => featuresOf(card)[index]!);
    const kinds = new Set(values).size;
    return { feature, values, fits: kinds !== 2, verdict: VERDICTS[kinds - 1]! };
  });
}

/** The first feature that keeps these cards from being a set. */
export function flawOf(cards: string[]): Comparison | undefined {
  return compare(cards).find(({ fits }) => !fits);
}

export const inWords = ({ feature, values }: Comparison): string => howItGoes(feature, values);
