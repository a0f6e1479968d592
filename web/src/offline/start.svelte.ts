// Chooses the page's host, on a site and on a device that keeps a hosted Tercet.
import { flushSync, mount, unmount, untrack } from 'svelte';
import { IS_SITE, urlOf } from '../app/base';
import { host } from '../app/host';
import { once } from '../app/once';
import { go, route } from '../app/router.svelte';
import { signedOut } from '../app/signedOut.svelte';
import { Engine } from '../device/engine';
import type { Settings } from '../device/messages';
import { useDevice } from '../device/start';
import { status } from '../device/status.svelte';
import { me } from '../people/me.svelte';
import Notice from '../ui/page/Notice.svelte';
import { copy, fallBackToCopy, holdLock, locksHeld, lookAtCopy, updateCopy } from './files.svelte';
import HomeNote from './HomeNote.svelte';
import { handOver, holdingsOf, kept, mayHaveUnsent, type Owner } from './owners.svelte';
import { sendGames, serverAnswers, tellOfArrivals } from './sending';

const ONLY_ON_A_SERVER = /^\/(t|tv|c|review|deal|p|replay|leaders|move|email|operator)(\/|$)/;
const TABLES_REMEMBERED = 30;
/** Nothing tells a page that its server is back. */
const PROBE_EVERY_MS = 30_000;
const SENDING_BEFORE_LEAVING_MS = 5000;

const tableInView = () => /^\/(?:t|tv|review|deal)\/(\w+)/.exec(route.path)?.[1];
const isIdleAtHome = () => route.path === '/' && !document.querySelector('dialog[open]');
const settingsOf = ({ id, name, school }: Owner) => ({
  database: id,
  player: { id, name },
  school,
});

/** It resolves when the page can be drawn. */
export async function chooseHost(): Promise<void> {
  if (!IS_SITE && !kept.wanted) return;
  host.Note = HomeNote;
  const [found, owner] = [await lookAtCopy(), $state.snapshot(kept.owner)];
  if (!IS_SITE && !(owner && found !== 'none' && (await isForTheDevice(owner)))) return useServer();
  if (found === 'another' && navigator.serviceWorker.controller) await catchUp();
  if (IS_SITE) useSite({ database: 'site' });
  else useDeviceFor(owner!);
}

async function isForTheDevice(owner: Owner): Promise<boolean> {
  const { opened, unfinished } = holdingsOf(owner);
  if ([...opened, ...unfinished].includes(tableInView()!)) return true;
  // An iPhone's icon opens the page that signs it in.
  const fromIcon = route.path === '/move' && route.query === '?installed';
  if ((ONLY_ON_A_SERVER.test(route.path) && !fromIcon) || (await serverAnswers())) return false;
  if (fromIcon) go('/', { replace: true });
  return true;
}

/** A page must have the engine of its own release. */
async function catchUp(): Promise<void> {
  const props = { title: 'Updating Tercet…', waiting: true };
  const notice = mount(Notice, { target: document.body, props });
  if (!(await updateCopy())) await fallBackToCopy().then(() => new Promise(() => {}));
  await unmount(notice);
}

/** At each change of screen, and whenever the tab or the network comes or goes. */
function atEachChance(action: () => unknown): void {
  let last = route.path;
  $effect.root(() => {
    $effect(() => {
      if (route.path !== last) untrack(action);
      last = route.path;
    });
  });
  for (const event of ['online', 'offline', 'visibilitychange']) addEventListener(event, action);
}

function useSite(settings: Settings): void {
  useDevice(settings);
  const update = once(updateCopy);
  // The engine's own downloads come first, and the browser then has them to hand.
  const isQuiet = $derived(
    Boolean(status.trouble) || (status.started && status.words !== 'coming'),
  );
  $effect.root(() => {
    $effect(() => void (isQuiet && untrack(update)));
  });
  atEachChance(() => {
    // Never during a game.
    if (isIdleAtHome() && copy.newer) location.reload();
    else if (isQuiet && (route.path === '/' || !copy.whole)) void update();
  });
}

function useDeviceFor(owner: Owner): void {
  useDevice(settingsOf(owner));
  holdLock('playing');
  let leaving = false;
  $effect.root(() => {
    $effect(() => {
      const code = tableInView();
      untrack(() => {
        const held = holdingsOf(owner);
        held.used = Date.now();
        if (code && !held.opened.includes(code))
          held.opened = [code, ...held.opened].slice(0, TABLES_REMEMBERED);
      });
    });
    $effect(() => {
      if (signedOut.noticed || signedOut.banned) kept.owner = null;
      if (kept.owner?.id !== owner.id) location.replace(urlOf('/'));
    });
  });

  const send = once(() => sendGames(owner, host.device!.fetch));
  const tryTheServer = once(async () => {
    if (leaving || !(await serverAnswers())) return;
    const held = holdingsOf(owner);
    const { used } = held;
    const late = new Promise((resolve) => setTimeout(resolve, SENDING_BEFORE_LEAVING_MS));
    const complete = await Promise.race([send(), late]);
    if (!isIdleAtHome() || held.used !== used || status.asked) return;
    if (complete) held.sentAsOf = used;
    leaving = true;
    flushSync();
    location.reload();
  });
  atEachChance(tryTheServer);
  setInterval(tryTheServer, PROBE_EVERY_MS);
}

/** The server is the host, and this device stands by. */
export function useServer(): void {
  host.leaving = async (deleted) => {
    const erased = handOver(null, { deleted });
    flushSync();
    await erased;
  };
  $effect.root(() => {
    $effect(() => {
      const gone = signedOut.noticed || signedOut.banned;
      if (!gone && !me.id) return;
      // Offline, nothing could tell who is at a shared device.
      const owner = gone || me.shared ? null : { id: me.id, name: me.name, school: me.school };
      untrack(() => kept.wanted && handOver(owner).then(standBy));
    });
  });
  atEachChance(async () => {
    if (!kept.owner || !isIdleAtHome()) return;
    if (await serverAnswers()) await standBy();
    else if (copy.whole && isIdleAtHome()) location.reload();
  });
}

/** Brings the copy up to date, and sends what is waiting. */
export const standBy = once(async () => {
  const owner = $state.snapshot(kept.owner);
  if (!owner) return;
  tellOfArrivals(holdingsOf(owner));
  if (!(await updateCopy())) return;
  const held = holdingsOf(owner);
  // A tab that is playing sends its own games, and would be stopped by a second engine.
  if (!mayHaveUnsent(held) || (await locksHeld('playing')).length) return;
  const [{ used }, engine] = [held, new Engine(settingsOf(owner))];
  if (await sendGames(owner, (url, init) => engine.fetch(url, init))) held.sentAsOf = used;
  engine.close();
  tellOfArrivals(held);
});
