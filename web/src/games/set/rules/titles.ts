// Apart from the rest of each mode, which the first page does without.
import type { Options } from '../types';

export const TITLES: Record<Options['mode'], string> = {
  classic: 'Full deck',
  easy: 'Easy start',
  chain: 'Chain',
  shuffle: 'Shuffle',
  puzzle: 'Puzzle',
  memory: 'Memory',
  mega: 'Mega',
  ultra: 'Ultra',
  ultra9: 'Ultra 9',
  'ultra-chain': 'Ultra chain',
  'ultra9-puzzle': 'Ultra 9 puzzle',
  ghost: 'Ghost',
  four: 'Four',
  'four-easy': 'Easy four',
  'four-easy-chain': 'Easy four chain',
  'four-easy-puzzle': 'Easy four puzzle',
};

export const modes = Object.entries(TITLES) as [Options['mode'], string][];
