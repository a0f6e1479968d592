// A leader's changes to a draw. Someone with no seat yet may be swapped or moved in.
export type Tables = string[][];

export function swapped(tables: Tables, one: string, other: string): Tables {
  return tables.map((table) => table.map((id) => (id === one ? other : id === other ? one : id)));
}

/** Past the last table they get one of their own, which is a bye. It fills any empty place. */
export function moved(tables: Tables, person: string, to: number): Tables {
  const without = tables.map((table) => table.filter((id) => id !== person));
  if (to < tables.length) return without.with(to, [...without[to]!, person]);
  const empty = without.findIndex((table) => !table.length);
  return empty < 0 ? [...without, [person]] : without.with(empty, [person]);
}
