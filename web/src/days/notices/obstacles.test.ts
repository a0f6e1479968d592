import { expect, test } from 'vitest';
import { obstacleIn } from './obstacles';

const able = { secure: true, needsInstalling: false, permission: 'default' } as const;

test('each obstacle says what would make notices work', () => {
  expect(obstacleIn(able)).toBeUndefined();
  expect(obstacleIn({ ...able, permission: 'denied' })).toContain('Allow them');
  expect(obstacleIn({ ...able, permission: undefined })).toContain('up-to-date');
  expect(obstacleIn({ secure: true, needsInstalling: true })).toContain('Add to Home Screen');
});

test('an iPhone on plain HTTP is not told to install the page, which would not help', () => {
  expect(obstacleIn({ secure: false, needsInstalling: true })).toContain('https://');
});
