import { me } from '../../people/me.svelte';

/** Something on the screen that someone else typed, and the request that reports it. */
export interface Reportable {
  what: string;
  text: string;
  path: string;
  body: object;
}

type Named = { player: string | null; name: string };

/** Each other player once. */
export function namesOf(people: Named[], path = '/reports', fields = {}): Reportable[] {
  const others = people.filter(({ player }) => player && player !== me.id);
  return [...new Map(others.map(({ player, name }) => [player, name]))].map(([player, text]) => ({
    what: 'Name',
    text,
    path,
    body: { ...fields, player },
  }));
}

export function titleOf({ code, title }: { code: string; title: string }): Reportable[] {
  const path = `/tables/${code}/reports`;
  return title ? [{ what: 'Title', text: title, path, body: { kind: 'title' } }] : [];
}

/** A row of a list. `body` says which of that player's it is. */
export function rowOf(
  kind: 'result' | 'rating',
  { player, name }: Named,
  shown: string,
  body: object,
): Reportable[] {
  const what = kind === 'result' ? 'Result' : 'Rating';
  const row = {
    what,
    text: `${name}, ${shown}`,
    path: `/reports/${kind}`,
    body: { ...body, player },
  };
  return player === me.id ? [] : [row];
}
