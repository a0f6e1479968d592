// Prints every message of the page, as JSON.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { stdout } from 'node:process';
import { holdsMessages, reworded } from './source.js';

const folder = resolve(import.meta.dirname, '../src');
const messages = readdirSync(folder, { recursive: true })
  .sort()
  .filter((file) => holdsMessages(resolve(folder, file)))
  .flatMap((file) =>
    reworded(readFileSync(resolve(folder, file), 'utf8'), file).messages.map((message) => ({
      ...message,
      file: `web/src/${file.replaceAll('\\', '/')}`,
    })),
  );
stdout.write(JSON.stringify(messages));
