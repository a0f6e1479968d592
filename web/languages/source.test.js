import { expect, test } from 'vitest';
import { reworded } from './source.js';

const messagesIn = (source, path = 'Some.svelte') =>
  reworded(source, path).messages.map(({ id }) => id);

test('a sentence is one message, with its values and its inline elements', () => {
  const markup =
    '<p><Icon /> <bdi>{rival.name}</bdi> asks:\n read <a href="x">the rules</a> {when}.</p>';
  expect(messagesIn(markup)).toEqual(['<name/> asks: read <a>the rules</a> {when}.']);
});

test('attributes that are read are messages, and the others are not', () => {
  const markup =
    '<input class="very wide" type="text" aria-label="Score of {name}" /><Sheet title="Rules" kind="club" />';
  expect(messagesIn(markup)).toEqual(['Score of {name}', 'Rules']);
});

test('a script’s text is told from its code', () => {
  const script = `
    const text = ['Play now', \`\${name} wins\`, 'left the game', phrase('red')];
    const code = ['red', 'KeyQ', '/t/a b', '1rfo 2rfo', \`translate(\${x}px, \${y}px)\`, key === 'Escape'];
    throw new Error('For a programmer');`;
  expect(messagesIn(script, 'some.ts')).toEqual([
    'Play now',
    '{name} wins',
    'left the game',
    'red',
  ]);
});

test('a plural has both forms, and a phrase its context', () => {
  const script =
    "plural(sets.length, `${name} has # set`, `${name} has # sets`); phrase('Draw', 'a tie')";
  expect(reworded(script, 'some.ts').messages).toMatchObject([
    { id: '{name} has {count} set', plural: '{name} has {count} sets' },
    { id: 'Draw', context: 'a tie' },
  ]);
});

test.each([
  ['<p>Turn notices {on ? "off" : "on"}</p>', 'Some.svelte'],
  ['`It is ${mine ? "your" : "their"} turn`', 'some.ts'],
  ['plural(count, one, other)', 'some.ts'],
])('a sentence that is glued from pieces stops the build: %s', (source, path) => {
  expect(() => reworded(source, path)).toThrow(`${path}:1: `);
});
