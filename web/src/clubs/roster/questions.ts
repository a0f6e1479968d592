// The questions that a pasted roster raises, and the names that their answers give.
import { listed } from '../../app/format';
import { NAME_CHARACTERS } from '../../app/limits';
import type { Schemas } from '../../app/types';

export type Line = Schemas['ReadName'];

export interface Answer {
  label: string;
  names: string[];
}

/** By line: the names that it was said to hold. */
export type Answered = Record<number, string[]>;

const LEAVE_OUT = { label: 'Leave it out', names: [] };

/** `taken` is every name so far, so that a namesake gets one that tells them apart. */
export function questionAbout(line: Line, taken: string[]): { text: string; answers: Answer[] } {
  const { name, doubt } = line;
  if (doubt === 'repeated' || doubt === 'on_roster') {
    const namesake = numbered(name, taken);
    return {
      text: `“${name}” is ${doubt === 'repeated' ? 'in your list twice' : 'in the club already'}.`,
      answers: [
        { label: 'It is the same person', names: [] },
        { label: `It is someone else: add “${namesake}”`, names: [namesake] },
      ],
    };
  }
  if (doubt === 'heading') {
    return {
      text: `Is “${name}” a person?`,
      answers: [
        { label: 'No, leave it out', names: [] },
        { label: 'Yes, add them', names: [name] },
      ],
    };
  }
  if (doubt === 'too_long') {
    const short = [...name].slice(0, NAME_CHARACTERS).join('').trim();
    return {
      text: `“${name}” is too long for a name.`,
      answers: [{ label: `Shorten it to “${short}”`, names: [short] }, LEAVE_OUT],
    };
  }
  return { text: 'Who is this?', answers: [...[name, ...line.readings].map(reading), LEAVE_OUT] };
}

export function unanswered(lines: Line[], answered: Answered): number[] {
  return lines.flatMap(({ doubt }, at) => (doubt && !answered[at] ? [at] : []));
}

/** Whether one answer can serve for both, as for two lines of "Surname, Name". */
export function alike(a: Line, b: Line): boolean {
  const aboutLayout = a.doubt === 'comma' || a.doubt === 'columns';
  return aboutLayout && a.doubt === b.doubt && a.readings.length === b.readings.length;
}

export function namesSoFar(lines: Line[], answered: Answered): string[] {
  return lines.flatMap(({ name, doubt }, at) => answered[at] ?? (doubt ? [] : [name]));
}

function reading(text: string): Answer {
  const names = text.split('\n').filter((name) => name.trim());
  return { label: names.length > 1 ? `${names.length} people: ${listed(names)}` : text, names };
}

function numbered(name: string, taken: string[]): string {
  const folded = taken.map((each) => each.toLowerCase());
  let number = 2;
  while (folded.includes(`${name} ${number}`.toLowerCase())) number++;
  return `${name} ${number}`;
}
