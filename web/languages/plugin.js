// Builds the page to look its messages up, and compiles each language's catalogue for it.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { po } from 'gettext-parser';
import { keyOf } from '../src/app/languages/key.js';
import { holdsMessages, reworded, withContext } from './source.js';

const FOLDER = resolve(import.meta.dirname, '../../src/tercet/languages');

/** A sentence that is missing or marked fuzzy is left out, so the page shows its English. */
function translationsIn(file) {
  const { translations } = po.parse(readFileSync(resolve(FOLDER, file)));
  const entries = Object.values(translations).flatMap(Object.values);
  return new Map(
    entries
      .filter(({ msgstr, comments }) => msgstr.every(Boolean) && !/fuzzy/.test(comments?.flag))
      .map(({ msgid, msgctxt, msgid_plural, msgstr }) => [
        withContext({ id: msgid, context: msgctxt }),
        msgid_plural ? msgstr : msgstr[0],
      ]),
  );
}

function compiled(messages, translations) {
  const known = messages.filter((message) => translations.has(message));
  return JSON.stringify(
    Object.fromEntries(known.map((message) => [keyOf(message), translations.get(message)])),
  );
}

export function languages() {
  const messagesIn = new Map();
  const tags = [];

  /** In the order of the files, so that the same source gives the same catalogue. */
  const messagesOf = (modules) => [
    ...new Set([...modules].sort().flatMap((id) => messagesIn.get(id) ?? [])),
  ];

  return {
    name: 'languages',
    apply: 'build',
    enforce: 'pre',

    transform(source, path) {
      if (!holdsMessages(path)) return;
      const { code, messages } = reworded(source, path);
      messagesIn.set(path, messages.map(withContext));
      return { code, map: null };
    },

    generateBundle(_, bundle) {
      const all = messagesOf(messagesIn.keys());
      if (new Set(all.map(keyOf)).size < all.length) this.error('Two messages have the same key.');
      const entries = Object.values(bundle).filter((chunk) => chunk.isEntry);
      const atOnce = entries.flatMap((chunk) => [
        chunk,
        ...chunk.imports.map((name) => bundle[name]),
      ]);
      const first = messagesOf(atOnce.flatMap((chunk) => chunk.moduleIds));
      const rest = all.filter((message) => !first.includes(message));

      tags.length = 0;
      for (const file of readdirSync(FOLDER).filter((name) => name.endsWith('.po'))) {
        const translations = translationsIn(file);
        const parts = { first: compiled(first, translations), rest: compiled(rest, translations) };
        const lang = file.replace('.po', '').replace('_', '-');
        const hash = createHash('sha256').update(parts.first + parts.rest);
        const content = `assets/${lang}-${hash.digest('hex').slice(0, 10)}`;
        for (const [part, source] of Object.entries(parts))
          this.emitFile({ type: 'asset', fileName: `${content}.${part}.json`, source });
        tags.push({ tag: 'meta', attrs: { name: 'catalogue', lang, content }, injectTo: 'head' });
      }
    },

    transformIndexHtml: { order: 'post', handler: () => tags },
  };
}
