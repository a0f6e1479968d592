// A database file in IndexedDB, as one record for each of SQLite's pages.

export const PAGE_BYTES = 4096;

const PAGES = 'pages';
/** Holds the mark of the tab that opened the file last. Only that one may write. */
const OPENINGS = 'openings';

export class TakenOver extends Error {}

export class StoredFile {
  private constructor(
    private database: IDBDatabase,
    private readonly opening: string,
  ) {}

  /** Takes it over from any other tab. The bytes are empty if nothing has been stored. */
  static async open(name: string): Promise<[StoredFile, Uint8Array<ArrayBuffer>]> {
    const database = await connect(name);
    const transaction = database.transaction([PAGES, OPENINGS], 'readwrite');
    const opening = crypto.getRandomValues(new Uint32Array(4)).join();
    transaction.objectStore(OPENINGS).put(opening, 0);
    const pages = transaction.objectStore(PAGES).getAll();
    await completed(transaction);
    return [new StoredFile(database, opening), joined(pages.result)];
  }

  /** All or none. `count` is the number of pages that the file has now. */
  async write(pages: Map<number, Uint8Array>, count: number): Promise<void> {
    const transaction = this.database.transaction([PAGES, OPENINGS], 'readwrite', {
      durability: 'strict',
    });
    const latest = transaction.objectStore(OPENINGS).get(0);
    latest.onsuccess = () => {
      if (latest.result !== this.opening) return;
      const store = transaction.objectStore(PAGES);
      pages.forEach((bytes, number) => store.put(bytes, number));
      store.delete(IDBKeyRange.lowerBound(count, true));
    };
    await completed(transaction);
    if (latest.result !== this.opening) throw new TakenOver();
  }

  async reconnect(): Promise<void> {
    this.close();
    this.database = await connect(this.database.name);
  }

  close(): void {
    this.database.close();
  }
}

/** It leaves the file to whichever tab has it. */
export async function readFile(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const database = await connect(name);
  const transaction = database.transaction(PAGES);
  const pages = transaction.objectStore(PAGES).getAll();
  await completed(transaction).finally(() => database.close());
  return joined(pages.result);
}

/** Counted from 1. */
export function pagesOf(file: Uint8Array): Map<number, Uint8Array> {
  return new Map(
    Array.from({ length: file.length / PAGE_BYTES }, (_, at) => [
      at + 1,
      file.slice(at * PAGE_BYTES, (at + 1) * PAGE_BYTES),
    ]),
  );
}

function joined(pages: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const file = new Uint8Array(pages.length * PAGE_BYTES);
  pages.forEach((page, at) => file.set(page, at * PAGE_BYTES));
  return file;
}

function connect(name: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () =>
      [PAGES, OPENINGS].forEach((store) => request.result.createObjectStore(store));
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // Otherwise erasing it would wait for this tab.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

function completed(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}
