import { mount } from 'svelte';
import { host } from '../app/host';
import { Refusal } from '../app/refusals/refusal';
import { me, openSession } from '../people/me.svelte';
import DeviceStatus from './DeviceStatus.svelte';
import { Engine, type Happening } from './engine';
import { LastAnswers } from './lastAnswers';
import { DeviceLine } from './line';
import type { Choice, Settings } from './messages';
import { status } from './status.svelte';

const NO_WORDS = 'The dictionary has not been downloaded yet. Go online, and try again.';
const FAILED = 'That could not be done on this device. Reload the page, and try again.';

/** Makes this device the page's host. Call it before the page is drawn. It does not wait. */
export function useDevice(settings: Settings): void {
  let markStarted: () => void;
  const started = new Promise<void>((resolve) => (markStarted = resolve));
  const engine = new Engine(settings, hear);
  const last = new LastAnswers(settings.database);
  host.device = {
    started,
    fetch: async (url, init) => (!status.started && last.answerTo(url)) || ask(url, init),
    connect: (entrances, listener) => new DeviceLine(engine, entrances, listener),
  };
  me.name = (last.player ?? settings.player)?.name ?? '';
  me.school = Boolean(settings.school);
  void openSession();
  mount(DeviceStatus, { target: document.body, props: { choose } });

  async function ask(url: string, init: RequestInit): Promise<Response> {
    // Asked for with the first game, since Firefox puts the question to the player.
    if (/\/(start|attempt)$/.test(url)) void navigator.storage?.persist?.();
    const byPlayer = Number(init.method !== 'GET' && url !== '/api/session');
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
