// Finds the messages in a file of plain English, and rewrites it to look them up.
import { resolve } from 'node:path';
import MagicString from 'magic-string';
import { parse } from 'svelte/compiler';
import { walk } from 'zimmerframe';
import { MARKUP } from './markup.js';
import { SCRIPT } from './script.js';

const CATALOGUE = resolve(import.meta.dirname, '../src/app/languages/catalogue.ts');
const [OPENING, CLOSING] = ['<script lang="ts" module>', '</script>'];

export const holdsMessages = (path) =>
  /[\\/]web[\\/]src[\\/].*(?<!\.test|\.d)\.(ts|svelte)$/.test(path) &&
  !/[\\/]app[\\/]languages[\\/]/.test(path);

/** As gettext joins them. */
export const withContext = ({ id, context }) => (context ? `${context}\u0004${id}` : id);

class File {
  messages = [];
  used = new Set();

  constructor(source, path) {
    Object.assign(this, { source, path, edited: new MagicString(source) });
  }

  /** Returns the code for its key. */
  found(node, message) {
    this.messages.push({ ...message, line: this.#lineOf(node) });
    return JSON.stringify(withContext(message));
  }

  uses(name) {
    this.used.add(name);
    return `__${name}`;
  }

  replace({ start, end }, code) {
    this.edited.overwrite(start, end, code);
  }

  /** A node's code, with the messages inside it replaced. */
  rewritten(node, parent) {
    const root = parent ? { type: parent.type, node } : node;
    walk(root, this, { ...SCRIPT, ...MARKUP });
    return this.edited.slice(node.start, node.end);
  }

  refuse(node, reason) {
    throw new Error(`${this.path}:${this.#lineOf(node)}: ${reason}`);
  }

  #lineOf({ start }) {
    return this.source.slice(0, start).split('\n').length;
  }
}

export function reworded(source, path) {
  // Svelte's parser reads TypeScript too.
  const isComponent = path.endsWith('.svelte');
  const file = new File(isComponent ? source : OPENING + source + CLOSING, path);
  const tree = parse(file.source, { modern: true });
  walk(tree, file, { ...SCRIPT, ...MARKUP });
  if (!file.used.size) return { code: source, messages: [] };

  const names = [...file.used].map((name) => `${name} as __${name}`);
  const imports = `import { ${names} } from ${JSON.stringify(CATALOGUE)};`;
  const script = tree.module ?? tree.instance;
  if (script) file.edited.appendLeft(script.content.start, imports);
  else file.edited.prepend(OPENING + imports + CLOSING);
  const code = file.edited.toString();
  return {
    code: isComponent ? code : code.slice(OPENING.length, -CLOSING.length),
    messages: file.messages,
  };
}
