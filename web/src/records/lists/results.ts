// What can be done with a row that stands for one game.
import { urlOf } from '../../app/base';
import { figure } from '../../app/format';
import type { Schemas } from '../../app/types';
import { rowOf } from '../../moderation/report/reportable';

type Row = Schemas['Leader'];

export const withReplay = (row: Row) => ({
  ...row,
  replay: urlOf(`/replay/${row.player}?at=${row.finished_at}`),
});

export const reportsOf = (rows: Row[]) =>
  rows.flatMap((row) =>
    rowOf('result', row, figure(row.figure, row.measure), { finished_at: row.finished_at }),
  );
