import { me } from '../../people/me.svelte';
import { toldApart } from '../../app/namesakes';
import type { Schemas, Table } from '../../app/types';
import { namesOf, titleOf, type Reportable } from '../../moderation/report/reportable';

/** What others have typed at this table, with the newest messages first. */
export function reportablesAt(table: Table, said: Schemas['Message'][]): Reportable[] {
  const path = `/tables/${table.code}/reports`;
  const people = [...table.seats.filter((seat) => !seat.guest), ...said];
  const messages = said
    .filter(({ player }) => player !== me.id)
    .map(({ seq, name, text }) => ({
      what: `Message from ${name}`,
      text,
      path,
      body: { kind: 'message', seq },
    }));
  return [
    ...(table.host === me.id ? [] : titleOf(table)),
    ...namesOf(toldApart(people), path, { kind: 'name' }),
    ...messages.reverse(),
  ];
}
