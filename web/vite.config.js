import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte()],
  build: {
    outDir: '../src/tercet/server/static',
    emptyOutDir: true,
    target: ['safari16', 'chrome105', 'firefox110'],
    license: { fileName: 'licences.txt' },
  },
});
