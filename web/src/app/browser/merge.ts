// Puts together what two tabs have made of one JSON value.

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

export function same(one: unknown, other: unknown): boolean {
  if (!hasFields(one) || !hasFields(other)) return one === other;
  const keys = Object.keys(one);
  return (
    Array.isArray(one) === Array.isArray(other) &&
    keys.length === Object.keys(other).length &&
    keys.every((key) => same(one[key], other[key]))
  );
}

/** `theirs`, with only those parts replaced that `mine` has changed since `base`. */
export function merged(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (same(base, mine)) return theirs;
  if (!hasFields(base) || !hasFields(mine) || !hasFields(theirs)) return mine;
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) {
    // Items can be matched by position only if none was removed here or there.
    if (mine.length !== base.length || theirs.length < base.length) return mine;
    return theirs.map((item, at) => merged(base[at], mine[at], item));
  }
  if ([base, mine, theirs].some(Array.isArray)) return mine;
  const fields = Object.keys({ ...theirs, ...mine }).map((key) => [
    key,
    merged(base[key], mine[key], theirs[key]),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
