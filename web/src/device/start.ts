import { mount, untrack } from 'svelte';
import { host } from '../app/host';
import { Refusal } from '../app/refusals/refusal';
import { route } from '../app/router.svelte';
import { me, openSession } from '../people/me.svelte';
import DeviceStatus from './DeviceStatus.svelte';
import Elsewhere from './Elsewhere.svelte';
import { Engine, type Happening } from './engine';
import HomeFoot from './HomeFoot.svelte';
import { LastAnswers } from './lastAnswers';
import { DeviceLine } from './line';
import type { Choice, Settings } from './messages';
import NeedsServer from './NeedsServer.svelte';
import { shows } from './screens';
import { status } from './status.svelte';
import { eraseDatabase } from './storage';

const NO_WORDS = 'The dictionary has not been downloaded yet. Go online, and try again.';
const FAILED = 'That could not be done on this device. Reload the page, and try again.';
const BEGINS_A_GAME = /\/(start|attempt)$/;
/** Longer than the gap between one tap's requests. */
const ORDERS_MS = 30;
const HOME_AFTER_MS = 2000;

/** Makes this device the page's host. Call it before the page is drawn. It does not wait. */
export function useDevice(settings: Settings): void {
  let markStarted: () => void;
  const started = new Promise<void>((resolve) => (markStarted = resolve));
  const engine = new Engine(settings, hear);
  const last = new LastAnswers(settings.database);
  host.device = {
    started,
    shows,
    Elsewhere,
    HomeFoot,
    NeedsServer,
    // An effect that sends a request must not come to depend on `status`, which the request changes.
    fetch: async (url, init) =>
      untrack(() => (!status.started && last.answerTo(url)) || ask(url, init)),
    connect: (entrances, listener) => new DeviceLine(engine, entrances, listener),
  };
  host.leaving = async (deleted) => {
    if (!deleted) return;
    // Otherwise its games would stay with no name on them, as they do on a server.
    engine.close();
    await eraseDatabase(settings.database).catch(() => {});
  };
  me.name = (last.player ?? settings.player)?.name ?? '';
  me.school = Boolean(settings.school);
  void openSession();
  // For programs that drive the page, such as its tests.
  Object.assign(window, { askDevice: ask });
  mount(DeviceStatus, { target: document.body, props: { choose } });

  async function ask(url: string, init: RequestInit): Promise<Response> {
    const byPlayer = Number(init.method !== 'GET' && url !== '/api/session');
    const isBusy = !status.started || (status.asked > 0 && route.path === '/');
    if (init.method === 'GET' && isBusy) await afterOrders();
    if (BEGINS_A_GAME.test(url)) gameBegins();
    status.asked += byPlayer;
    try {
      return last.note(url, await engine.fetch(url, init));
    } catch {
      // What waits for a host that has stopped goes on waiting, behind the notice that says why.
      if (status.trouble) return new Promise(() => {});
      throw new Refusal(0, status.words === 'missing' ? NO_WORDS : FAILED);
    } finally {
      status.asked -= byPlayer;
    }
  }

  /** A tap goes before what the home page wants to show, whose routes are slow to import. */
  async function afterOrders(): Promise<void> {
    const { path } = route;
    await started;
    do await new Promise((resolve) => setTimeout(resolve, ORDERS_MS));
    while (status.asked);
    if (route.path !== path) throw new Refusal(0, FAILED);
  }

  function gameBegins(): void {
    // Not sooner, since Firefox puts the question to the player.
    void navigator.storage?.persist?.();
    // So that the next visit's home page has this game at once.
    setTimeout(() => void ask('/api/me/home', { method: 'GET' }).catch(() => {}), HOME_AFTER_MS);
  }

  function hear(happening: Happening): void {
    if (happening.type === 'progress') {
      if (happening.part === 'words') status.words = 'coming';
      status.progress[happening.part] = happening;
    } else if (happening.type === 'words') status.words = happening.there ? 'there' : 'missing';
    else if (happening.type === 'started') {
      status.started = true;
      markStarted();
    } else {
      status.trouble = happening.trouble;
      if (status.trouble !== 'full' && status.trouble !== 'no_storage') engine.close();
    }
  }

  function choose(choice: Choice): void {
    [status.trouble, status.unsaved] = [undefined, choice === 'unsaved'];
    engine.choose(choice);
  }
}
