// Keeps Python's database file in the browser's storage.
import type { PyodideAPI } from 'pyodide';
import type { Choice, Trouble } from './messages';
import { PAGE_BYTES, pagesOf, readFile, StoredFile, TakenOver } from './pages';
import { PACKAGES } from './python';

export const FILE = '/tercet.db';

/** Tells the player, and resolves to what they choose. For some troubles it never does. */
type Ask = (trouble: Trouble) => Promise<Choice>;

export class Keeper {
  /** Undefined once the player has chosen to go on unsaved. */
  #stored?: StoredFile;
  #isNew = false;
  readonly #bytes: Promise<Uint8Array>;
  #files!: PyodideAPI['FS'];

  constructor(
    private readonly name: string,
    private readonly ask: Ask,
  ) {
    this.#bytes = this.#open();
  }

  async restore(files: PyodideAPI['FS']): Promise<void> {
    const bytes = await this.#bytes;
    [this.#files, this.#isNew] = [files, !bytes.length];
    files.writeFile(FILE, this.#isNew ? files.readFile(`${PACKAGES}/empty.db`) : bytes, {
      canOwn: true,
    });
  }

  /** It resolves only once they are stored, or the player has chosen to go on without that. */
  async keep(numbers: number[]): Promise<void> {
    const count = this.#files.stat(FILE).size / PAGE_BYTES;
    const pages = this.#isNew
      ? pagesOf(this.#files.readFile(FILE))
      : this.#read(numbers.filter((number) => number <= count));
    this.#isNew = false;
    for (let failures = 0; this.#stored; failures++) {
      try {
        // Safari drops its connection to storage when a tab has been in the background.
        if (failures) await this.#stored.reconnect();
        return await this.#stored.write(pages, count);
      } catch (error) {
        if (error instanceof TakenOver) await this.ask('other_tab');
        else if (failures && (await this.ask('full')) === 'unsaved') this.#stored = undefined;
      }
    }
  }

  async #open(): Promise<Uint8Array> {
    const tabs = new BroadcastChannel(this.name);
    tabs.postMessage('opened');
    tabs.onmessage = () => this.#stored && this.ask('other_tab');
    for (;;) {
      try {
        const [stored, bytes] = await StoredFile.open(this.name);
        this.#stored = stored;
        return bytes;
      } catch (error) {
        const isFull = (error as Error | null)?.name === 'QuotaExceededError';
        if ((await this.ask(isFull ? 'full' : 'no_storage')) === 'unsaved') {
          return readFile(this.name).catch(() => new Uint8Array());
        }
      }
    }
  }

  #read(numbers: number[]): Map<number, Uint8Array> {
    const file = this.#files.open(FILE, 'r');
    const pages = new Map(numbers.map((number) => [number, new Uint8Array(PAGE_BYTES)]));
    pages.forEach((page, number) =>
      this.#files.read(file, page, 0, PAGE_BYTES, (number - 1) * PAGE_BYTES),
    );
    this.#files.close(file);
    return pages;
  }
}
