// How this player has asked to be told, as the server and this browser have it.
import { request } from '../../app/api';
import { fullUrlOf, urlOf } from '../../app/base';
import { Refusal } from '../../app/refusals/refusal';
import type { Schemas } from '../../app/types';
import { thisBrowser } from './obstacles';
import { activated } from './serviceWorker';

class Notices {
  saved = $state.raw<Schemas['Notices']>();
  browser = $state.raw(thisBrowser());
  /** The browser and the server hold the same subscription, and its service still knows it. */
  pushIsOn = $state(false);
  emailIsOn = $derived.by(() => {
    const email = this.saved?.email;
    return Boolean(email?.confirmed && !email.unsubscribed && !email.refused);
  });

  /** Renews a subscription that the browser or its push service has dropped. */
  async load(): Promise<void> {
    this.browser = thisBrowser();
    [this.saved, this.pushIsOn] = await oneTabAtATime(async () => {
      const saved = await request<Schemas['Notices']>('GET', '/me/notices');
      const allowed = this.browser.permission === 'granted';
      return [saved, allowed && (await keepSubscribed(saved.push).catch(() => false))] as const;
    });
  }

  async changeEmail(method: 'PUT' | 'DELETE', body?: object): Promise<void> {
    await request(method, '/me/email', body);
    await this.load();
  }

  async turnPushOn(): Promise<void> {
    // Asked before anything else is awaited, because Safari asks only during a tap.
    const permission = await Notification.requestPermission();
    this.browser = thisBrowser();
    if (permission !== 'granted') return;
    await oneTabAtATime(() => subscribe(this.saved!.push!.key));
    await this.load();
  }

  async turnPushOff(): Promise<void> {
    await oneTabAtATime(async () => {
      await request('DELETE', '/me/push');
      await (await currentSubscription())?.unsubscribe();
    });
    await this.load();
  }
}

/** Tabs share one subscription. Over plain HTTP there are no locks, and no push either. */
async function oneTabAtATime<T>(work: () => Promise<T>): Promise<T> {
  return navigator.locks ? navigator.locks.request(fullUrlOf('/push'), work) : work();
}

/** Whether this device will be told. */
async function keepSubscribed(push: Schemas['Notices']['push']): Promise<boolean> {
  if (!push?.endpoint) return false;
  const works = push.subscribed_here && (await currentSubscription())?.endpoint === push.endpoint;
  if (!works) await subscribe(push.key);
  return true;
}

async function subscribe(key: string): Promise<void> {
  const subscription = await newSubscription(key).catch(() => {
    throw new Refusal(
      0,
      'This browser could not reach its push service. Check that it is online, not in a private window, and has push messaging turned on.',
    );
  });
  await request('PUT', '/me/push', subscription.toJSON());
}

async function newSubscription(applicationServerKey: string): Promise<PushSubscription> {
  // An earlier one may have lapsed, or be for another player or another server's key.
  await (await currentSubscription())?.unsubscribe();
  const registration = await navigator.serviceWorker.register(urlOf('/service-worker.js'));
  await activated(registration);
  return registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

async function currentSubscription(): Promise<PushSubscription | null> {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.scope === fullUrlOf('/') ? registration.pushManager.getSubscription() : null;
}

export const notices = new Notices();
