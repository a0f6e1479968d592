// Shows notices. It answers no request and caches nothing, so it cannot serve an old page.
/* global self, fetch, URL */

/** A proxy may serve Tercet under a path, which this worker's scope holds. */
const urlOf = (path) => new URL(`.${path}`, self.registration.scope).href;

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => event.waitUntil(show(event.data.json())));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(focusOrOpen(event.notification.data.url));
});

// An open page renews subscriptions too, under the same lock.
self.addEventListener('pushsubscriptionchange', (event) =>
  event.waitUntil(self.navigator.locks.request(urlOf('/push'), () => subscribeAgain(event))),
);

/** Even over an open page: Safari cancels a subscription whose messages show nothing. */
async function show({ title, body, url, tag, badge }) {
  // Without `renotify`, a notice that replaces the same game's last one would be silent.
  const options = {
    body,
    tag,
    renotify: Boolean(tag),
    icon: urlOf('/icon-192.png'),
    data: { url },
  };
  await self.registration.showNotification(title, options);
  await self.navigator.setAppBadge?.(badge);
}

/** No other tab is taken over, since it may be in the middle of a game. */
async function focusOrOpen(path) {
  const { pathname } = new URL(urlOf(path));
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const there = tabs.find((tab) => new URL(tab.url).pathname === pathname);
  await (there ? there.focus() : self.clients.openWindow(self.location.origin + pathname));
}

async function subscribeAgain({ newSubscription }) {
  const { push } = await (await fetch(urlOf('/api/me/notices'))).json();
  // The browser may now be someone else's, who has not asked to be told.
  if (!push?.endpoint) return;
  const options = { userVisibleOnly: true, applicationServerKey: push.key };
  const subscription = newSubscription ?? (await self.registration.pushManager.subscribe(options));
  await fetch(urlOf('/api/me/push'), {
    method: 'PUT',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(subscription),
  });
}
