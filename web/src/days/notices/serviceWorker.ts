/** Not `serviceWorker.ready`, which may give the worker of a site that Tercet is a part of. */
export function activated(registration: ServiceWorkerRegistration): Promise<void> {
  return new Promise((resolve, reject) => {
    if (registration.active) return resolve();
    const worker = (registration.installing ?? registration.waiting)!;
    worker.addEventListener('statechange', () => {
      if (registration.active) resolve();
      else if (worker.state === 'redundant') reject(new Error('The service worker failed.'));
    });
  });
}
