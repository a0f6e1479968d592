import { untrack } from 'svelte';
import { BASE } from '../base';
import { merged, same } from './merge';

type Fields = Record<string, unknown>;

const opened: Record<string, object> = {};

/**
 * State that this browser keeps, and that all its tabs share. A tab saves only what it changed.
 * Fields added since it was saved take their defaults.
 */
export function remembered<T extends object>(name: string, defaults: T): T {
  return (opened[name] ??= shared(`tercet.${name}`, JSON.stringify(defaults))) as T;
}

export function isRemembered(name: string): boolean {
  return [BASE, ''].some((base) => localStorage.getItem(`tercet.${name}${base}`) !== null);
}

function shared(keyAtRoot: string, defaults: string): Fields {
  // Two Tercets may share a site. One that has moved under a path starts with what it had.
  const key = keyAtRoot + BASE;
  const inherited = localStorage.getItem(key) === null && localStorage.getItem(keyAtRoot);
  if (inherited) localStorage.setItem(key, inherited);
  const stored = (): Fields => ({ ...JSON.parse(defaults), ...parsed(localStorage.getItem(key)) });
  const value = $state(stored());
  let lastStored = stored();

  function synchronise() {
    const theirs = stored();
    const mine = JSON.parse(JSON.stringify(value));
    const next = merged(lastStored, mine, theirs) as Fields;
    if (!same(next, theirs)) localStorage.setItem(key, JSON.stringify(next));
    lastStored = structuredClone(next);
    for (const field of Object.keys({ ...mine, ...next })) {
      if (!(field in next)) delete value[field];
      else if (!same(mine[field], next[field])) value[field] = next[field];
    }
  }

  $effect.root(() => {
    $effect(() => {
      JSON.stringify(value); // Reads every part, so that a change to any runs this again.
      untrack(synchronise);
    });
  });
  addEventListener('storage', (event) => event.key === key && synchronise());
  // A tab that was frozen has missed those events.
  for (const event of ['pageshow', 'visibilitychange']) addEventListener(event, synchronise);
  return value;
}

function parsed(text: string | null): Fields {
  try {
    return JSON.parse(text ?? '{}');
  } catch {
    return {};
  }
}
