import { untrack } from 'svelte';
import { request } from '../../app/api';
import type { Schemas } from '../../app/types';
import type { Club } from '../membership';
import type { Tables } from './rearrange';

/** What the next round would seat, kept current, with a leader's changes. It stores nothing. */
export class NextDraw {
  #changed = $state.raw<{ plan: string; tables: Tables }>();
  #answer = $state.raw<{ plan: string; draw?: Schemas['DrawInfo']; trouble?: string }>();
  #asking = false;
  #asked = '';

  constructor(
    private readonly club: () => Club,
    private readonly wanted: () => boolean,
  ) {
    $effect(() => {
      if (wanted() && this.#question) untrack(() => void this.#ask());
    });
  }

  /** Changes to a draw last for as long as it is for the same round. */
  get #plan(): string {
    const { round_version, table_size, seating, qualifiers } = this.club();
    return [round_version, table_size, seating, qualifiers].join();
  }

  get #question(): string {
    return JSON.stringify([this.#plan, this.club().version, this.body]);
  }

  /** The leader's own tables, without anyone who has since been benched or removed. */
  get chosen(): Tables | undefined {
    if (this.#changed?.plan !== this.#plan) return undefined;
    const { members, seating } = this.club();
    const plays = (id: string) => members.some((m) => m.id === id && m.status === 'playing');
    const tables = this.#changed.tables.map((table) => table.filter(plays));
    const kept = tables.filter((table) => table.length || seating === 'knockout');
    return kept.flat().length ? kept : undefined;
  }

  /** For `/draw` and `/start` alike. */
  get body(): Schemas['Seats'] {
    return { real_cards: this.club().real_cards, tables: this.chosen };
  }

  get value(): Schemas['DrawInfo'] | undefined {
    return this.#answer?.plan === this.#plan ? this.#answer.draw : undefined;
  }

  get tables(): Tables {
    return this.chosen ?? this.value?.tables ?? [];
  }

  get trouble(): string | undefined {
    return this.#answer?.trouble;
  }

  /** With no tables, the draw is the server's again. */
  choose(tables?: Tables): void {
    this.#changed = tables && { plan: this.#plan, tables };
  }

  /** One request at a time, however fast members join. */
  async #ask(): Promise<void> {
    if (this.#asking) return;
    this.#asking = true;
    while (this.wanted() && this.#asked !== this.#question) {
      const [plan, path] = [this.#plan, `/classes/${this.club().code}/draw`];
      this.#asked = this.#question;
      try {
        this.#answer = { plan, draw: await request('POST', path, this.body) };
      } catch (refusal) {
        this.#answer = { plan, trouble: (refusal as Error).message };
      }
    }
    this.#asking = false;
  }
}
