import type { Preset } from '../../../tables/game';
import type { Options } from '../types';
import { isPuzzle, workTogether } from './combinations';
import { WRONG_CARD_SECONDS } from './limits';
import { hasExtraCards, MODES } from './modes';
import { TITLES } from './titles';

const CLASSIC = {
  mistake: 'lockout',
  lockout_seconds: null,
  call: false,
  auto_deal: true,
  solitaire: false,
} as const;

export const presets: Preset<Options>[] = [
  { name: 'Classic', about: 'A mistake locks you out until the next set', options: CLASSIC },
  {
    name: 'Friendly',
    about: 'A mistake costs three seconds',
    options: { ...CLASSIC, lockout_seconds: 3 },
  },
  {
    name: 'Call it',
    about: 'Call “SET” first; a mistake costs a point',
    options: { ...CLASSIC, call: true, mistake: 'point', auto_deal: false },
  },
];

/** Memory, for one, has no calling and no cost for a miss. */
export function presetFits(preset: Preset<Options>, options: Options): boolean {
  return !isPuzzle(options) && workTogether({ ...options, ...preset.options });
}

export function describe(options: Options, _view?: unknown, seats?: number): string[] {
  if (options.drill.length) return ['Each board holds exactly one set. Find it.'];
  if (options.third_card)
    return [
      'Two cards are given. Pick the one that completes their set, ten times.',
      `A wrong card adds ${WRONG_CARD_SECONDS} s.`,
    ];
  if (options.four_sets) return ['Nine solid cards hold exactly four sets. Find them all.'];
  if (isPuzzle(options)) return ['Twelve cards hold exactly six sets. Find them all.'];
  const [title, { faceDown }] = [TITLES[options.mode], MODES[options.mode]];
  const lockout = options.lockout_seconds
    ? `A mistake locks you out for ${options.lockout_seconds} s.`
    : 'A mistake locks you out until someone else takes a set.';
  const cost = { lockout, point: 'A mistake costs a point.', none: 'A mistake is free.' };
  // A lockout ends once everyone is locked out, so one player never feels it.
  const mistake = seats === 1 && options.mistake === 'lockout' ? 'none' : options.mistake;
  return [
    options.goal !== null &&
      (seats === 1
        ? `It ends at ${options.goal} points.`
        : `The first to ${options.goal} points wins.`),
    options.mode !== 'classic' && `The mode is ${title}.`,
    options.solitaire &&
      'Solitaire: asking for more cards costs a penalty, and each set taken from the last twelve cards removes one. End with none to win.',
    options.call && `Call “SET”, then you have ${options.call_seconds} s to pick it.`,
    !faceDown && !options.solitaire && cost[mistake],
    hasExtraCards(options.mode) &&
      (options.auto_deal
        ? 'More cards come by themselves when there is no set.'
        : options.solitaire
          ? 'More cards come only when you ask.'
          : 'More cards come only when everyone asks.'),
    options.long_game && 'Everyone deals once, and points carry over.',
  ].filter((sentence) => sentence !== false);
}
