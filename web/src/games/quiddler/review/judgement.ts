// What the judge made of each choice, in a player's words.
import { decimal } from '../../../app/format';
import { plural } from '../../../app/languages/words';
import type { Schemas } from '../../../app/types';
import type { Step } from '../../../records/review/steps';
import { written } from '../cards/cards';

export type Turn = Schemas['TurnReview'];
export type Verdict = Schemas['ChoiceVerdict'];
export type Choice = 'draw' | 'play';

/** Below this, a loss that is no mistake is small. From here on it is uncertain. */
const SMALL_LOSS = 3;

export function verdictOn(turn: Turn, choice: Choice, everyWord: boolean): Verdict {
  return everyWord ? turn[choice] : turn[`familiar_${choice}`];
}

/** Losses are shown in tenths, and added up as they are shown. */
export const inTenths = (loss: number) => Math.round(loss * 10) / 10;

export const lossInFigures = (loss: number) => `−${decimal(inTenths(loss))}`;

export function standing({ loss, mistake }: Verdict): 'best' | 'fine' | 'unsure' | 'mistake' {
  if (mistake) return 'mistake';
  if (!inTenths(loss)) return 'best';
  return loss < SMALL_LOSS ? 'fine' : 'unsure';
}

export function turnInBrief(turn: Turn, everyWord: boolean): Pick<Step, 'note' | 'mark'> {
  const both = [verdictOn(turn, 'draw', everyWord), verdictOn(turn, 'play', everyWord)];
  const loss = inTenths(both[0]!.loss) + inTenths(both[1]!.loss);
  if (both.some((each) => each.mistake))
    return { note: `Mistake ${lossInFigures(loss)}`, mark: 'bad' };
  return loss ? { note: lossInFigures(loss) } : { note: 'Best', mark: 'good' };
}

export const SKILLS = {
  draws: 'Drawing',
  goingOut: 'Going out',
  discards: 'Discarding',
  words: 'Words',
  bonuses: 'Bonuses',
};

const SKILL_OF: Record<Schemas['Reason']['code'], keyof typeof SKILLS> = {
  offered_goes_out: 'draws',
  offered_fits: 'draws',
  deck_promises_more: 'draws',
  go_out: 'goingOut',
  wait: 'goingOut',
  keep_card: 'discards',
  feeds_next: 'discards',
  more_points: 'words',
  wins_bonus: 'bonuses',
  blocks_bonus: 'bonuses',
  likelier_bonus: 'bonuses',
};

export function skillOf({ reason }: Verdict): string {
  return reason ? SKILLS[SKILL_OF[reason.code]] : '';
}

const FOR_BONUSES = {
  wins_bonus: {
    most_words: 'This way wins the bonus for most words.',
    longest_word: 'This way wins the bonus for the longest word.',
    both: 'This way wins both bonuses.',
  },
  blocks_bonus: {
    most_words: 'This way ties for most words, so that no rival gets that bonus.',
    longest_word: 'This way ties for the longest word, so that no rival gets that bonus.',
    both: 'This way ties for both bonuses, so that no rival gets either.',
  },
  likelier_bonus: {
    most_words: 'More words give a better chance of the bonus for most words.',
    longest_word: 'A longer word gives a better chance of the bonus for the longest.',
    both: 'This way gives a better chance of both bonuses.',
  },
};

const FOR_WAITING = {
  mistake: 'These words went out, but one more turn was likely to bring clearly more.',
  unsure: 'Going out was reasonable. One more turn might have brought more.',
  fine: 'Going out was about as good as waiting for a better hand.',
  best: '',
};

export function why(verdict: Verdict): string {
  const { reason, better } = verdict;
  if (!reason) return '';
  const { code, points, bonuses = [] } = reason;
  const card = written([reason.card ?? '']);
  switch (code) {
    case 'offered_goes_out':
      return `With the face-up ${card}, this hand could have gone out at once.`;
    case 'offered_fits':
      return `The face-up ${card} was worth more to this hand than a usual card from the deck.`;
    case 'deck_promises_more':
      return `A card from the deck would usually do more for this hand than the ${card}.`;
    case 'go_out':
      return `These cards could have gone out at once, for ${points} points.`;
    case 'wait':
      return FOR_WAITING[standing(verdict)];
    case 'keep_card':
      return `This hand was better off keeping the ${card} than the ${written([better!.discard])}.`;
    case 'feeds_next':
      return `The ${card} is a card that the next player can often use.`;
    case 'more_points':
      return plural(
        points!,
        'The same hand could have scored # point more.',
        'The same hand could have scored # points more.',
      );
    default:
      return FOR_BONUSES[code][bonuses.length === 1 ? bonuses[0]! : 'both'];
  }
}

/** Tells how a draw turned out from whether it was right. */
export function luckOfDraw(turn: Turn, everyWord: boolean): string {
  if (turn.source !== 'deck') return '';
  const verdict = verdictOn(turn, 'draw', everyWord);
  const wentOut = turn.laid && !turn.last_turn;
  if (verdict.mistake && wentOut) return 'The deck gave a way out too, but that was luck.';
  const passedBy = everyWord ? turn.way_out_by_offered : turn.familiar_way_out_by_offered;
  if (passedBy && standing(verdict) === 'best') {
    return `The face-up ${written([turn.offered!])} gave a way out, but the deck was as good a bet.`;
  }
  const leftWithCards = turn.last_turn && turn.laid?.unused.length;
  const faultless = [verdict, verdictOn(turn, 'play', everyWord)].every((each) => !each.loss);
  return leftWithCards && faultless
    ? 'The deck was the right bet, though it did not clear the hand.'
    : '';
}
