import type { Preset } from '../../../tables/game';
import type { Options } from '../types';

const CLASSIC = {
  dictionary: 'full',
  family: false,
  first_turn_out: true,
  floor_at_zero: false,
  challenges: false,
  solitaire: false,
  winnable: true,
} as const;

export const presets: Preset<Options>[] = [
  { name: 'Classic', about: 'Every word we know, checked as you spell', options: CLASSIC },
  {
    name: 'Family',
    about: 'Everyday words, and no round below zero',
    options: {
      ...CLASSIC,
      dictionary: 'everyday',
      family: true,
      floor_at_zero: true,
      first_turn_out: false,
    },
  },
  {
    name: 'Strict',
    about: 'No help from the dictionary: challenge each other',
    options: { ...CLASSIC, challenges: true, floor_at_zero: true },
  },
];

/** A school's server refuses rude words and allows no challenges, whatever a preset says. */
export const schoolPresets = presets
  .filter(({ options }) => !options.challenges)
  .map((preset) => ({ ...preset, options: { ...preset.options, family: true } }));
