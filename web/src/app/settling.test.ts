import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { afterDoubleTap, awaited, Guard, hasSettled } from './settling';

beforeEach(() => void vi.stubGlobal('document', { getAnimations: () => [] }));
afterEach(() => void vi.useRealTimers());

test('the page settles when its last answer has come, be it a refusal', async () => {
  const answers = [Promise.resolve(), Promise.reject(Error('refused'))].map(awaited);
  expect(hasSettled()).toBe(false);
  await Promise.allSettled(answers);
  expect(hasSettled()).toBe(true);
});

test('it settles with the longest guard, whichever was raised last', () => {
  vi.useFakeTimers();
  const [long, lowered] = [new Guard(5000).raise(), vi.fn()];
  afterDoubleTap(lowered);
  vi.runAllTimers();
  expect([lowered.mock.calls.length, long.isUp(), hasSettled()]).toEqual([1, true, false]);
  vi.advanceTimersByTime(5000);
  expect([long.isUp(), hasSettled()]).toEqual([false, true]);
});
