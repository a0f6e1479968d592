import { request } from '../../app/api';
import { toldApart } from '../../app/namesakes';
import { Refusal } from '../../app/refusals/refusal';

const RETRY_MS = 3000;

/** A part of a club that is fetched again only when the club's version rises. */
export class Versioned<T> {
  value = $state.raw<T>();
  refusal = $state.raw<Refusal>();
  #retries = $state(0);

  constructor(readPath: () => string, readVersion: () => number) {
    const path = $derived(readPath());
    const version = $derived(readVersion());

    $effect(() => {
      void [version, this.#retries];
      let wanted = true;
      request<T>('GET', path).then(
        (value) => {
          if (wanted) [this.value, this.refusal] = [toldApart(value), undefined];
        },
        (error) => {
          if (!(error instanceof Refusal)) throw error;
          if (wanted) this.refusal = error;
          setTimeout(() => wanted && this.#retries++, RETRY_MS);
        },
      );
      return () => (wanted = false);
    });
  }
}
