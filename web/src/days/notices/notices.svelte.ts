// How this player has asked to be told, as the server and this browser have it.
import { request } from '../../app/api';
import { fullUrlOf, urlOf } from '../../app/base';
import { Refusal } from '../../app/refusals/refusal';
import type { Schemas } from '../../app/types';
import { thisBrowser } from './obstacles';

class Notices {
  saved = $state.raw<Schemas['Notices']>();
  browser = $state.raw(thisBrowser());
  pushIsOn = $derived(
    Boolean(this.saved?.push?.subscribed_here) && this.browser.permission === 'granted',
  );

  async load(): Promise<void> {
    this.browser = thisBrowser();
    this.saved = await request('GET', '/me/notices');
  }

  async change(method: 'PUT' | 'DELETE', way: 'push' | 'email', body?: object): Promise<void> {
    await request(method, `/me/${way}`, body);
    await this.load();
  }

  async turnPushOn(): Promise<void> {
    // Asked before anything else is awaited, because Safari asks only during a tap.
    const permission = await Notification.requestPermission();
    this.browser = thisBrowser();
    if (permission !== 'granted') return;
    const subscription = await subscribe(this.saved!.push!.key).catch(() => {
      throw new Refusal(
        0,
        'This browser could not reach its push service. Check that it is online, not in a private window, and has push messaging turned on.',
      );
    });
    await this.change('PUT', 'push', subscription.toJSON());
  }

  async turnPushOff(): Promise<void> {
    await this.change('DELETE', 'push');
    await unsubscribe();
  }
}

async function subscribe(applicationServerKey: string): Promise<PushSubscription> {
  // An earlier one may have lapsed, or be for another player or another server's key.
  await unsubscribe();
  const registration = await navigator.serviceWorker.register(urlOf('/service-worker.js'));
  await activated(registration);
  return registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Not `serviceWorker.ready`, which may give the worker of a site that Tercet is a part of. */
function activated(registration: ServiceWorkerRegistration): Promise<void> {
  return new Promise((resolve, reject) => {
    if (registration.active) return resolve();
    const worker = (registration.installing ?? registration.waiting)!;
    worker.addEventListener('statechange', () => {
      if (registration.active) resolve();
      else if (worker.state === 'redundant') reject(new Error('The service worker failed.'));
    });
  });
}

async function unsubscribe(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration?.scope !== fullUrlOf('/')) return;
  await (await registration.pushManager.getSubscription())?.unsubscribe();
}

export const notices = new Notices();
