// A device's databases, for a page that has not started Python.
import { BASE } from '../app/base';
import { pagesOf, readFile, StoredFile } from './pages';

/** Two Tercets may share a site. */
export const storageName = (database: string): string => `tercet.device.${database}${BASE}`;

export const readDatabase = (database: string) => readFile(storageName(database));

export async function replaceDatabase(database: string, bytes: Uint8Array): Promise<void> {
  const [file] = await StoredFile.open(stopUse(database));
  const pages = pagesOf(bytes);
  await file.write(pages, pages.size).finally(() => file.close());
}

export function eraseDatabase(database: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.deleteDatabase(stopUse(database));
    request.onsuccess = () => resolve();
    request.onerror = () => reject(request.error);
  });
}

/** Stops any tab that has it, and drops the answers that were kept for a quick start. */
function stopUse(database: string): string {
  const name = storageName(database);
  new BroadcastChannel(name).postMessage('opened');
  localStorage.removeItem(name);
  return name;
}
