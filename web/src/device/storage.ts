// A device's databases, for a page that has not started Python.
import { BASE } from '../app/base';

/** Two Tercets may share a site. */
export const storageName = (database: string): string => `tercet.device.${database}${BASE}`;

/** It first stops any tab that has it, and drops the answers that were kept for a quick start. */
export function eraseDatabase(database: string): Promise<void> {
  const name = storageName(database);
  return new Promise((resolve, reject) => {
    new BroadcastChannel(name).postMessage('opened');
    localStorage.removeItem(name);
    const request = indexedDB.deleteDatabase(name);
    request.onsuccess = () => resolve();
    request.onerror = () => reject(request.error);
  });
}
