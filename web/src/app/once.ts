/** The same action, which ignores any call made while it is still running. */
export function once<Args extends unknown[], T>(
  action: (...args: Args) => Promise<T>,
): (...args: Args) => Promise<T | undefined> {
  let running = false;
  return async (...args) => {
    if (running) return;
    running = true;
    try {
      return await action(...args);
    } finally {
      running = false;
    }
  };
}

/** `crypto.randomUUID` does not exist over plain HTTP. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
