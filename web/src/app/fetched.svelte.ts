import { request } from './api';
import { Refusal } from './refusals/refusal';

/** A route's answer, which a later one replaces. */
export class Fetched<T> {
  value = $state.raw<T>();
  refusal = $state.raw<Refusal>();
  #asked = 0;
  #answered = 0;

  constructor(protected readonly path: () => string) {}

  /** Fetches now, and whenever the player comes back to the page or `watched` reads a change. */
  static whileShown<T>(path: string, watched?: () => unknown): Fetched<T> {
    const fetched = new Fetched<T>(() => path);
    $effect(() => {
      watched?.();
      void fetched.refresh();
      const refresh = () => void fetched.refresh();
      addEventListener('focus', refresh);
      return () => removeEventListener('focus', refresh);
    });
    return fetched;
  }

  /** Answers that are still on their way are dropped. */
  set(value: T | undefined, refusal?: Refusal): void {
    this.#answered = ++this.#asked;
    [this.value, this.refusal] = [value, refusal];
  }

  /** An answer that a later one has overtaken is dropped, unless its version is higher. */
  async refresh(): Promise<void> {
    const asked = ++this.#asked;
    let value: T | undefined;
    let refusal: Refusal | undefined;
    try {
      value = await request<T>('GET', this.path());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
    }
    if (asked < this.#answered && versionOf(value) <= versionOf(this.value)) return;
    this.#answered = Math.max(asked, this.#answered);
    [this.value, this.refusal] = [value ?? this.value, refusal];
  }
}

export const versionOf = (value: unknown) =>
  (value as { version?: number } | undefined)?.version ?? 0;
