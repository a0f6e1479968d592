import { prefersReducedMotion } from 'svelte/motion';
import { onChange } from '../../../app/changes.svelte';
import type { Live } from '../types';
import { cardsMoved, type Moved } from './moves';

/** The cards in the air between the piles and the seats. */
export class Flights {
  flying = $state.raw<Moved[]>([]);

  constructor(live: Live) {
    onChange(
      () => live.table.view,
      (view, before) => {
        const still = prefersReducedMotion.current || document.hidden;
        if (!still) this.flying = [...this.flying, ...cardsMoved(before, view)];
      },
    );
  }

  get discarding(): boolean {
    return this.flying.some(({ to }) => to === 'discard');
  }

  land(moved: Moved): void {
    this.flying = this.flying.filter((each) => each !== moved);
  }
}
