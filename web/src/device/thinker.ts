import type { Source } from './packs';
import type { Thought } from './thinker.worker';

/** It holds as much memory as the host, and starts again within a few seconds. */
const IDLE_MS = 10 * 60_000;

/** The host's end of the second worker, which runs only while it is wanted. */
export class Thinker {
  #worker?: Worker;
  #queue: Promise<unknown> = Promise.resolve();
  #idle?: number;

  constructor(private readonly source: Source) {}

  /** Both are pickled. With no question, it only starts. */
  think(question?: Uint8Array): Promise<Uint8Array | undefined> {
    const answer = this.#queue.then(() => this.#ask(question));
    this.#queue = answer.catch(() => this.#stop());
    return answer;
  }

  #ask(question?: Uint8Array): Promise<Uint8Array | undefined> {
    clearTimeout(this.#idle);
    const worker = (this.#worker ??= new Worker(new URL('./thinker.worker.ts', import.meta.url), {
      type: 'module',
    }));
    return new Promise((resolve, reject) => {
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      };
      worker.onmessage = ({ data: { answer, failure } }: MessageEvent<Thought>) => {
        this.#idle = setTimeout(() => this.#stop(), IDLE_MS);
        if (failure) reject(new Error(failure));
        else resolve(answer);
      };
      worker.postMessage({ source: this.source, question });
    });
  }

  #stop(): void {
    clearTimeout(this.#idle);
    this.#worker = void this.#worker?.terminate();
  }
}
