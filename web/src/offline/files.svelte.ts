// The copy of Tercet in the browser's cache. `public/service-worker.js` answers from it.
import { fullUrlOf, IS_SITE, urlOf } from '../app/base';
import { language } from '../app/languages/offered.svelte';
import { activated } from '../days/notices/serviceWorker';

/** As `hosts/site/offline.py` writes it. */
interface Release {
  version: string;
  /** Bytes, by path. */
  files: Record<string, number>;
}

/** Until `trustedUntil`, the service worker gives the kept page without trying the network. */
type Kept = Release & { trustedUntil: number };

const CACHE = String.raw`tercet ${fullUrlOf('/')}`;
const UPDATING = String.raw`${CACHE} update`;
const KEPT = fullUrlOf('/kept.json');
/** A site's page renews it. One that is too broken to update itself is thus replaced in the end. */
const TRUSTED_MS = IS_SITE ? 7 * 86_400_000 : 0;
const FALLING_BACK_MS = 10_000;
const NAMED_FOR_ITS_CONTENT = /^(assets|device)\//;
const CATALOGUE = /^assets\/(.+)-\w+\.\w+\.json$/;

const ownScript = document.querySelector<HTMLScriptElement>('script[type=module]')!.src;

export const CAN_KEEP = 'serviceWorker' in navigator && 'caches' in window;

export const copy = $state({
  /** All that is needed offline is there. */
  whole: false,
  /** The share of a download that has come. */
  progress: undefined as number | undefined,
  failure: undefined as 'full' | 'cut' | 'forbidden' | undefined,
  /** It holds a newer page than this one. */
  newer: false,
});

const urlOfFile = (path: string) => fullUrlOf(`/${path}`);

const holdsThisPage = ({ files }: Release) => Object.keys(files).map(urlOfFile).includes(ownScript);

async function keptRelease(): Promise<Kept | undefined> {
  return (await caches.match(KEPT, { cacheName: CACHE }))?.json();
}

/** Tells other tabs which page this one runs, and says whether it is the one that is kept. */
export async function lookAtCopy(): Promise<'none' | 'this' | 'another'> {
  const kept = CAN_KEEP ? await keptRelease().catch(() => undefined) : undefined;
  copy.whole = Boolean(kept);
  holdLock(String.raw`page ${ownScript}`);
  return kept ? (holdsThisPage(kept) ? 'this' : 'another') : 'none';
}

/** Until this tab closes. */
export function holdLock(name: string): void {
  const forGood = () => new Promise(() => {});
  navigator.locks?.request(`${CACHE} ${name}`, { mode: 'shared' }, forGood).catch(() => {});
}

/** Of all tabs: the names that begin so. */
export async function locksHeld(beginning: string): Promise<string[]> {
  const { held = [] } = await navigator.locks.query();
  const names = held.map(({ name }) => name!);
  return names.filter((name) => name.startsWith(`${CACHE} ${beginning}`));
}

async function fetched(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  // Some hosts answer with their front page for a file that they lack.
  const isPage = response.headers.get('Content-Type')?.includes('text/html');
  if (!response.ok || isPage) throw new TypeError(`${url} did not come.`);
  return response;
}

async function latestRelease(): Promise<Release> {
  return (await fetched(urlOf('/offline.json'), { cache: 'no-cache' })).json();
}

function needed({ files }: Release): [path: string, bytes: number][] {
  return Object.entries(files).filter(
    ([path]) => (CATALOGUE.exec(path)?.[1] ?? language) === language,
  );
}

const total = (files: [string, number][]) => files.reduce((sum, [, bytes]) => sum + bytes, 0);

export async function bytesToKeep(): Promise<number> {
  return total(needed(await latestRelease()));
}

/** Fetches what is missing. Nothing of a new release is used until all of it is there. */
export async function updateCopy(): Promise<boolean> {
  try {
    await navigator.locks.request(UPDATING, update);
    copy.failure = undefined;
  } catch (error) {
    const { name } = error as Error;
    copy.failure =
      name === 'QuotaExceededError'
        ? 'full'
        : name === 'SecurityError' || !CAN_KEEP
          ? 'forbidden'
          : 'cut';
  }
  copy.progress = undefined;
  return !copy.failure;
}

async function update(): Promise<void> {
  const [release, kept] = await Promise.all([latestRelease(), keptRelease()]);
  await activated(await navigator.serviceWorker.register(urlOf('/service-worker.js')));
  const cache = await caches.open(CACHE);
  const there = new Set((await cache.keys()).map(({ url }) => url));
  const isNew = release.version !== kept?.version;
  const missing = needed(release).filter(
    ([path]) => !there.has(urlOfFile(path)) || (isNew && !NAMED_FOR_ITS_CONTENT.test(path)),
  );
  await download(cache, missing, release.version);
  await cache.put(KEPT, asKept(release, TRUSTED_MS));
  copy.whole = true;
  copy.newer ||= !holdsThisPage(release) || (isNew && Boolean(kept));
  // A page of an earlier release may yet ask for any of its files.
  if (copy.newer || new Set(await locksHeld('page')).size > 1) return;
  const wanted = new Set([KEPT, ...Object.keys(release.files).map(urlOfFile)]);
  await Promise.all([...there].filter((url) => !wanted.has(url)).map((url) => cache.delete(url)));
}

async function download(cache: Cache, files: [string, number][], version: string): Promise<void> {
  const [queue, all] = [[...files], total(files)];
  let got = 0;
  async function oneAfterAnother() {
    for (let next; (next = queue.shift());) {
      const [path, bytes] = next;
      copy.progress = got / all;
      // The query gets past every cache, ours included.
      const query = NAMED_FOR_ITS_CONTENT.test(path) ? '' : `?${version}`;
      await cache.put(urlOfFile(path), await fetched(urlOfFile(path) + query));
      got += bytes;
    }
  }
  const ended = await Promise.allSettled([oneAfterAnother(), oneAfterAnother(), oneAfterAnother()]);
  for (const each of ended) if (each.status === 'rejected') throw each.reason;
}

const asKept = (release: Release, trustedMs: number) =>
  new Response(JSON.stringify({ ...release, trustedUntil: Date.now() + trustedMs }));

/** For a page that came from the network, while the rest of its release cannot be had. */
export async function fallBackToCopy(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.put(KEPT, asKept((await keptRelease())!, FALLING_BACK_MS));
  location.reload();
}

/** The service worker stays, for notices. With no copy, it leaves every request to the network. */
export async function removeCopy(): Promise<void> {
  await navigator.locks.request(UPDATING, () => caches.delete(CACHE));
  copy.whole = false;
}
