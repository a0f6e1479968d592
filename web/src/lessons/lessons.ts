import { remembered } from '../app/browser/remembered.svelte';
import { choiceInUrl } from '../app/router.svelte';
import type { GameEntry } from '../tables/game';

/** The lesson's answer to what the player just did. */
export type Reply = { text: string; tone?: 'good' | 'bad' };

/** By game: whether its lesson was finished, skipped or declined. */
const settled = remembered<Record<string, boolean>>('lessons', {});

const stepInUrl = choiceInUrl('step', '1');

/** The step that this lesson had reached before a reload, counted from 0. */
export function resumedStep(steps: readonly unknown[]): number {
  const step = Number(stepInUrl.value) - 1;
  return step in steps ? step : 0;
}

export function keepStep(step: number): void {
  stepInUrl.value = String(step + 1);
}

export function lessonIsOffered(game: GameEntry): boolean {
  return !settled[game.id];
}

export function stopOffering(game: GameEntry): void {
  settled[game.id] = true;
}
