// What players do to the score sheet in use.
import { askFirst } from '../../../app/askFirst.svelte';
import { same } from '../../../app/browser/merge';
import { newId } from '../../../app/once';
import { toast } from '../../../app/toasts.svelte';
import { listIsMissing } from '../rules/hostList';
import { doubtsAbout } from './doubts';
import { putAway, sheet } from './keptSheets.svelte';
import { scored, scoredLeniently } from './scoring';
import {
  namesOn,
  seatsIn,
  seatsOf,
  stillPlaying,
  type Entry,
  type Rules,
  type Sheet,
} from './sheet';
import { nothingTyped } from './typedCards';

export const nameOf = (seat: number): string => namesOn(sheet)[seat]!;

const blankEntry = (): Entry => ({ words: nothingTyped(), left: nothingTyped(), challengers: {} });
const copy = (): Sheet => $state.snapshot(sheet);

export function begin(): void {
  Object.assign(sheet, { id: newId(), begun: true, begunAt: Date.now() / 1000 });
}

export function join(name: string, start: number): void {
  if (start) sheet.starts[sheet.names.length] = start;
  sheet.names.push(name);
  sheet.drafts[sheet.rounds.length]?.push(blankEntry());
}

export function openDraft(round: number): void {
  sheet.drafts[round] ??=
    $state.snapshot(sheet.rounds[round]?.entries) ?? sheet.names.map(blankEntry);
}

/** Asks first if the round does not add up. */
export async function saveDraft(index: number): Promise<void> {
  const basis = () => [sheet.drafts[index], seatsIn(sheet, index), sheet.rules];
  const [before, { drafts, rules }] = [$state.snapshot(basis()), copy()];
  const round = await scoredLeniently(drafts[index]!, seatsIn(sheet, index), rules);
  const doubts = same(before, basis()) ? doubtsAbout(sheet, round, index) : [];
  const question = {
    title: `Round ${index + 1} does not add up`,
    cost: `${doubts.map(({ text }) => text).join(' ')} If you score it anyway, it stays marked.`,
    confirm: 'Score it anyway',
    cancel: 'Go back and check',
  };
  if (doubts.length && !(await askFirst(question))) return;
  if (!same(before, basis())) {
    toast('The round has just changed, here or in another tab. Look it over again.');
    return;
  }
  sheet.rounds[index] = round;
  delete sheet.drafts[index];
}

/** Scores every round again. If one is refused under the new rules, the old ones stay. */
export async function changeRules(some: Partial<Rules>): Promise<void> {
  const before = copy();
  const rules = { ...before.rules, ...some };
  const rounds = await Promise.all(
    before.rounds.map((round) =>
      // Words that counted by a list that is gone must not hold up every change.
      listIsMissing(before.rules)
        ? scoredLeniently(round.entries, seatsOf(round), rules)
        : scored(round.entries, seatsOf(round), rules, round.excused ?? []),
    ),
  );
  if (!same([before.rounds, before.rules], [sheet.rounds, sheet.rules])) return changeRules(some);
  Object.assign(sheet, { rules, rounds });
}

export function startAgain(): void {
  const { names, rules } = copy();
  const staying = stillPlaying(sheet).map((seat) => names[seat]);
  putAway();
  Object.assign(sheet, { names: staying, rules });
}
