// News is not replayed, so after each gap in it the calls are worked out from the list of tables.
import type { Call } from './calls';
import type { Schemas } from '../../app/types';

export type Listed = Schemas['TableSummary'];

export class MissedCalls {
  readonly #known = new Set<string>();
  readonly #begun = new Set<string>();
  /** The first list shows how things stood when the page opened, which is no news. */
  #hadList = false;

  note({ code, status }: Pick<Listed, 'code' | 'status'>): void {
    this.#known.add(code);
    if (status !== 'waiting') this.#begun.add(code);
  }

  /** The call that stands, given all of this person's unfinished tables. */
  callAfter(standing: Call | undefined, tables: Listed[]): Call | undefined {
    const theirs = tables.filter(({ you, classroom }) => you !== null || classroom === null);
    const missed = this.#missed(theirs);
    tables.forEach((table) => this.note(table));
    this.#hadList = true;
    if (missed || !standing?.code) return missed ?? standing;
    const table = theirs.find(({ code }) => code === standing.code);
    // A countdown that still runs would be among the missed calls.
    return table && standing.why !== 'dealing' ? standing : undefined;
  }

  #missed(tables: Listed[]): Call | undefined {
    const dealing = tables.find(({ counting_down }) => counting_down);
    if (dealing) return callTo(dealing, 'dealing');
    if (!this.#hadList) return;
    const dealt = tables.find(({ code, status }) => status === 'playing' && !this.#begun.has(code));
    if (dealt) return callTo(dealt, 'dealt');
    const waiting = tables.find(({ code, you }) => you !== null && !this.#known.has(code));
    return waiting && callTo(waiting, 'waiting');
  }
}

function callTo({ code, game, classroom }: Listed, why: Call['why']): Call {
  return { code, game, why, inRound: classroom !== null };
}
