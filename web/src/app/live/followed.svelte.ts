import { untrack } from 'svelte';
import { Fetched, versionOf } from '../fetched.svelte';
import { refusalFrom } from '../refusals/refusal';
import { followNews } from './news';
import type { TopicState } from './topicCopies';

const page = $state({ hidden: document.hidden });
addEventListener('visibilitychange', () => (page.hidden = document.hidden));

/** A topic: a route's content, which the server keeps current while its component can be seen. */
export class Followed<T> extends Fetched<T> {
  /** Counts what the server has shown, so that a slow refusal cannot replace something newer. */
  #shown = 0;

  constructor(readPath: () => string) {
    const path = $derived(readPath());
    super(() => path);
    $effect(() => {
      const [topic, hidden] = [path, page.hidden];
      return untrack(() => {
        // A request is answered sooner than a new subscription, and says why if it fails.
        const refresh = () => void this.refresh();
        refresh();
        if (hidden) return;
        return followNews({ topic, shown: (state) => void this.#show(state), dropped: refresh });
      });
    });
  }

  async #show({ value, refused }: TopicState): Promise<void> {
    const shown = ++this.#shown;
    if (!refused) return this.#replace(value as T);
    const refusal = await refusalFrom(refused.status, refused);
    if (shown === this.#shown) this.set(this.value, refusal);
  }

  /** The answer to the player's own change may have overtaken this. */
  #replace(value: T): void {
    this.set(!this.refusal && versionOf(value) < versionOf(this.value) ? this.value : value);
  }
}
