import { fullUrlOf } from '../app/base';
import type { Choice, Settings, ToHost, ToPage } from './messages';
import { storageName } from './storage';

export type Happening = Exclude<ToPage, { id: number }>;

export interface LineListener {
  frame(text: string): void;
  closed(): void;
}

/** The page's end of the host's Web Worker. What is asked before it has started waits its turn. */
export class Engine {
  readonly #worker = new Worker(new URL('./host.worker.ts', import.meta.url), { type: 'module' });
  readonly #waiting = new Map<number, (answer?: Response) => void>();
  readonly #lines = new Map<number, LineListener>();
  #lastId = 0;

  /** With no listener, any trouble closes it, and what was asked fails. */
  constructor(
    settings: Settings,
    private readonly listener?: (happening: Happening) => void,
  ) {
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    // It has no message if the script itself did not arrive.
    this.#worker.onerror = ({ message }) =>
      this.#hear({ type: 'trouble', trouble: message ? 'crashed' : 'not_fetched' });
    const storage = storageName(settings.database);
    this.#tell({ type: 'start', folder: fullUrlOf('/device/'), storage, settings });
  }

  /** As the browser's own, with a URL such as `/api/me/home`. It has no time limit. */
  async fetch(url: string, { method = 'GET', headers, body }: RequestInit = {}): Promise<Response> {
    const id = ++this.#lastId;
    const answer = new Promise<Response | undefined>((resolve) => this.#waiting.set(id, resolve));
    const kind = new Headers(headers).get('Content-Type') ?? '';
    const bytes =
      typeof body === 'string' || !body
        ? new TextEncoder().encode(body ?? '')
        : new Uint8Array(await new Response(body).arrayBuffer());
    this.#tell({ type: 'ask', id, method, url, kind, body: bytes });
    return (await answer) ?? Promise.reject(new TypeError(`No answer to ${url}`));
  }

  /** In place of a WebSocket. */
  open(url: string, listener: LineListener): { say(text: string): void; close(): void } {
    const id = ++this.#lastId;
    this.#lines.set(id, listener);
    this.#tell({ type: 'open', id, url });
    return {
      say: (text) => this.#tell({ type: 'say', id, text }),
      close: () => this.#lines.delete(id) && this.#tell({ type: 'close', id }),
    };
  }

  choose(choice: Choice): void {
    this.#tell({ type: 'choose', choice });
  }

  close(): void {
    this.#worker.terminate();
    this.#waiting.forEach((settle) => settle());
  }

  #tell(message: ToHost): void {
    this.#worker.postMessage(message);
  }

  #hear(message: ToPage): void {
    if (message.type === 'frame') this.#lines.get(message.id)?.frame(message.text);
    else if (message.type === 'closed') this.#lines.get(message.id)?.closed();
    else if ('id' in message) {
      this.#waiting.get(message.id)?.(message.type === 'answer' ? responseOf(message) : undefined);
      this.#waiting.delete(message.id);
    } else if (this.listener) this.listener(message);
    else if (message.type === 'trouble') this.close();
  }
}

function responseOf({ status, kind, body }: Extract<ToPage, { type: 'answer' }>): Response {
  return new Response(body.length ? body : null, { status, headers: { 'Content-Type': kind } });
}
