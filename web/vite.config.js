import { readFileSync } from 'node:fs';
import { URL } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { languages } from './languages/plugin.js';

/** The oldest browsers that the page works in. browsers.test.js holds the code to them. */
export const OLDEST = { safari: 16, chrome: 110, firefox: 121 };

// Not the default length: browsers may hold files of those names for a year, with a wrong type.
const NAME = 'assets/[name]-[hash:10]';

const within = (folders) => new RegExp(`[\\\\/]web[\\\\/]src[\\\\/](${folders})[\\\\/]`);

/** Left alone, what screens share is cut into so many scraps that a table needs over 40 files. */
const CHUNKS = [
  { name: 'index', tags: ['$initial'] },
  { name: 'shared', test: within('app|ui|people|moderation|tables'), minShareCount: 2 },
  { name: 'set', test: within('games.set'), minShareCount: 2 },
  { name: 'quiddler', test: within('games.quiddler'), minShareCount: 2 },
];

/** These only define things. Told so, the bundler keeps those that it does not use off the first page. */
const SVELTE_PARTS = /svelte[\\/]src[\\/](internal[\\/]client|reactivity)[\\/]/;

const LICENCES = 'licences.txt';

/** Vite lists the packages whose scripts it bundles, which leaves out a font named in CSS. */
const fontLicence = {
  name: 'font-licence',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const path = new URL('node_modules/@fontsource/fraunces/LICENSE', import.meta.url);
      bundle[LICENCES].source += `\n## Fraunces (OFL-1.1)\n\n${readFileSync(path, 'utf8')}`;
    },
  },
};

export default defineConfig({
  base: './',
  plugins: [languages(), svelte(), fontLicence],
  build: {
    outDir: '../src/tercet/http/static',
    emptyOutDir: true,
    target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
    rolldownOptions: {
      treeshake: { moduleSideEffects: [{ test: SVELTE_PARTS, sideEffects: false }] },
      output: {
        entryFileNames: `${NAME}.js`,
        chunkFileNames: `${NAME}.js`,
        assetFileNames: `${NAME}[extname]`,
        codeSplitting: { groups: CHUNKS },
      },
    },
    license: { fileName: LICENCES },
  },
});
