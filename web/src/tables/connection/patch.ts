import type { Frame, Schemas, Table } from '../../app/types';

export type Patch = Schemas['PatchFrame'];

/** A new table. The old one is left as it was, because the page compares the two. */
export function patched(old: Table, patch: Patch): Table {
  const oldView = old.view as Record<string, unknown[]> | null;
  const lists = Object.entries(patch.tails).map(([field, [keep, items]]) => [
    field,
    [...oldView![field]!.slice(0, keep), ...items],
  ]);
  const view = oldView && { ...oldView, ...patch.view, ...Object.fromEntries(lists) };
  return { ...old, ...patch.table, view };
}

/** A patch applies to its own socket's last table, although one that came by HTTP may be newer. */
export function wholeTables(): (frame: Frame | Patch) => Frame {
  let last: Table;
  return (frame) => {
    if (frame.type !== 'table' && frame.type !== 'patch') return frame;
    last = frame.type === 'table' ? frame.table : patched(last, frame);
    return { type: 'table', table: last as Schemas['Table'] };
  };
}
