// Starts Python in a Web Worker, with Tercet installed.
import type { loadPyodide, PyodideAPI } from 'pyodide';
import { fetchPack, type Pack, type PackName, type Source } from './packs';

export const PACKAGES = '/lib/python3.14/site-packages';

export class Python {
  readonly started: Promise<PyodideAPI>;
  readonly #fetched = new Map<PackName, Promise<Pack>>();
  readonly #installed = new Map<PackName, Promise<void>>();

  constructor(
    private readonly source: Source,
    private readonly arrived: (pack: PackName, bytes: number) => void = () => {},
  ) {
    this.started = this.#start();
  }

  /** One that failed is tried again. */
  #fetch(name: PackName): Promise<Pack> {
    let bytes = 0;
    return once(this.#fetched, name, () => {
      this.arrived(name, 0);
      return fetchPack(this.source, name, (more) => this.arrived(name, (bytes += more)));
    });
  }

  install(name: PackName): Promise<void> {
    return once(this.#installed, name, async () => {
      const [pyodide, pack] = await Promise.all([this.started, this.#fetch(name)]);
      for (const [path, bytes] of pack) {
        const file = `${PACKAGES}/${path}`;
        pyodide.FS.mkdirTree(file.slice(0, file.lastIndexOf('/')));
        pyodide.FS.writeFile(file, bytes, { canOwn: true });
      }
      pyodide.runPython('import importlib; importlib.invalidate_caches()');
    });
  }

  async #start(): Promise<PyodideAPI> {
    const python = await this.#fetch('python');
    const [loader, runtime] = await Promise.all(
      ['pyodide.mjs', 'pyodide.asm.mjs'].map((name) => imported(python.get(name)!)),
    );
    // Pyodide would only log this, and never start.
    if (!WebAssembly.validate(python.get('pyodide.asm.wasm')!)) {
      throw new Error('This browser lacks a part of WebAssembly.');
    }
    const pyodide = await asIfFetched(python, (indexURL) =>
      (loader.loadPyodide as typeof loadPyodide)({
        indexURL,
        createPyodideModule: runtime.default,
      }),
    );
    python.clear();
    // Collecting during imports frees next to nothing. The Python that we start turns it on again.
    pyodide.runPython('import gc; gc.disable()');
    return pyodide;
  }
}

function imported(script: Uint8Array<ArrayBuffer>) {
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return import(/* @vite-ignore */ url).finally(() => URL.revokeObjectURL(url));
}

function once<T>(begun: Map<PackName, Promise<T>>, name: PackName, begin: () => Promise<T>) {
  if (!begun.has(name)) {
    begun.set(name, begin());
    begun.get(name)!.catch(() => begun.delete(name));
  }
  return begun.get(name)!;
}

/** Pyodide takes its files only by `fetch`, and a static host may send them uncompressed. */
async function asIfFetched<T>(files: Pack, load: (folder: string) => Promise<T>): Promise<T> {
  const folder = new URL('unpacked/', location.href).href;
  const real = fetch;
  globalThis.fetch = async (url, init) =>
    String(url).startsWith(folder)
      ? new Response(files.get(String(url).slice(folder.length)), {
          headers: { 'Content-Type': 'application/wasm' },
        })
      : real(url, init);
  try {
    return await load(folder);
  } finally {
    globalThis.fetch = real;
  }
}
