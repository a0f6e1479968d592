// The one way to ask before anything that cannot be undone. `ui/Question.svelte` shows it.
import { onDestroy } from 'svelte';

export interface Question {
  title: string;
  /** What saying yes costs, in a sentence or several. */
  cost: string;
  confirm: string;
  cancel?: string;
  danger?: boolean;
  others?: { label: string; value: string }[];
  /** Whether it is still true. The question closes, unanswered, as soon as it is not. */
  holds?(): boolean;
}

type Answer = boolean | string;

let open = $state.raw<Question & { settle(answer: Answer): void }>();

/** True, false, or the `value` of another choice. While one question is open, others get false. */
export function askFirst(question: Question): Promise<Answer> {
  if (open) return Promise.resolve(false);
  return new Promise((settle) => (open = { ...question, settle }));
}

export function openQuestion(): Question | undefined {
  return open;
}

export function answer(given: Answer): void {
  open?.settle(given);
  open = undefined;
}

/** For a component's questions. They close when it goes, or when their `terms` change. */
export function asker(): (question: Question, terms?: () => unknown) => Promise<Answer> {
  let shown = $state(true);
  onDestroy(() => (shown = false));
  return (question, terms = () => null) => {
    const asked = terms();
    return askFirst({ ...question, holds: () => shown && terms() === asked });
  };
}
