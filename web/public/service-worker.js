// Shows notices, and answers from the copy that `offline/files.svelte.ts` keeps, if there is one.
// It is the same for every release, and must go on reading the copies that earlier ones made.
/* global self, caches, fetch, setTimeout, Response, URL */

/** A proxy may serve Tercet under a path, which this worker's scope holds. */
const urlOf = (path) => new URL(`.${path}`, self.registration.scope).href;

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(urlOf('/')) || url.startsWith(urlOf('/api/'))) return;
  event.respondWith(answer(event.request));
});

self.addEventListener('push', (event) => event.waitUntil(show(event.data.json())));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(focusOrOpen(event.notification.data.url));
});

// An open page renews subscriptions too, under the same lock.
self.addEventListener('pushsubscriptionchange', (event) =>
  event.waitUntil(self.navigator.locks.request(urlOf('/push'), () => subscribeAgain(event))),
);

const PATIENCE_MS = 4000;

const inCopy = (url) =>
  caches.match(url, { cacheName: `tercet ${urlOf('/')}`, ignoreVary: true }).catch(() => {});

async function answer(request) {
  const path = request.url.slice(urlOf('/').length).split(/[?#]/)[0];
  const isEngine = path === 'device/engine.json';
  const mayBeInRelease = isEngine || request.mode === 'navigate';
  const kept = mayBeInRelease && (await (await inCopy(urlOf('/kept.json')))?.json());
  if (kept && isEngine) return new Response(JSON.stringify(kept.engine));
  if (kept && kept.screens.includes(path.split('/')[0])) {
    return (Date.now() >= kept.trustedUntil && (await fromNetwork(request))) || pageOf(kept);
  }
  return (await inCopy(request.url)) ?? fetch(request);
}

/** Nothing if the host is slow or gone. A proxy says so with a 5xx, and a closed tunnel with 404. */
async function fromNetwork(request) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetch(request).catch(() => {}), late]);
  return response?.status < 500 && response.status !== 404 && response;
}

function pageOf({ page, headers }) {
  const based = page.replace('<base href="./"', () => `<base href="${urlOf('/')}"`);
  return new Response(based, {
    headers: { ...headers, 'Content-Type': 'text/html; charset=utf-8' },
  });
}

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
