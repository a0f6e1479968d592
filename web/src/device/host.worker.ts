// The host: `hosts/device/worker.py`, with what it needs of the browser.
import { FILE, Keeper } from './keeper';
import type { Choice, ToHost, ToPage, Trouble } from './messages';
import { fetchSource, NotFetched, type PackName, type Source } from './packs';
import { Python } from './python';
import { Thinker } from './thinker';

type Message<Type> = Extract<ToHost, { type: Type }>;

interface Bridge {
  answer(
    method: string,
    url: string,
    kind: string,
    body: Uint8Array,
  ): Promise<[status: number, kind: string, body: Uint8Array<ArrayBuffer>]>;
  open(id: number, url: string): void;
  say(id: number, text: string): void;
  close(id: number): void;
}

const tell = (message: ToPage) => postMessage(message);

let started: Promise<Bridge>;
let choose: (choice: Choice) => void;

function ask(trouble: Trouble): Promise<Choice> {
  tell({ type: 'trouble', trouble });
  return new Promise((resolve) => (choose = resolve));
}

onmessage = async ({ data }: MessageEvent<ToHost>) => {
  if (data.type === 'choose') return choose(data.choice);
  if (data.type === 'start') return void (started = start(data).catch(stop));
  const bridge = await started;
  if (data.type === 'ask') await answer(bridge, data);
  else if (data.type === 'open') bridge.open(data.id, data.url);
  else if (data.type === 'say') bridge.say(data.id, data.text);
  else bridge.close(data.id);
};

// Pyodide throws one of these when it can run no more, as when it is out of memory.
onunhandledrejection = ({ reason }) => reason?.pyodide_fatal_error && ask('crashed');

function stop(error: unknown): Promise<never> {
  console.error(error);
  void ask(error instanceof NotFetched ? 'not_fetched' : 'unable');
  return new Promise(() => {});
}

async function start({ folder, storage, settings }: Message<'start'>): Promise<Bridge> {
  if (!('WebAssembly' in self && 'DecompressionStream' in self)) throw new Error('Too old');
  const keeper = new Keeper(storage, ask);
  const source = await fetchSource(folder);
  const python = new Python(source, progressOf(source));
  const thinker = new Thinker(source);
  await python.install('core');
  const pyodide = await python.started;
  await keeper.restore(pyodide.FS);
  const browser = {
    keep: (pages: number[]) => keeper.keep(pages),
    install: (name: PackName) => install(python, name),
    think: (question: Uint8Array) => thinker.think(question),
    warmUp: () => void thinker.think().catch(() => {}),
    frame: (id: number, text: string) => tell({ type: 'frame', id, text }),
    closed: (id: number) => tell({ type: 'closed', id }),
  };
  const host = pyodide.pyimport('tercet.hosts.device.worker');
  const bridge = await host
    .start(browser, FILE, source.revision, settings)
    .catch((error: Error) => {
      throw missing ?? error;
    });
  if (!bridge) await ask('newer');
  tell({ type: 'started' });
  return bridge;
}

/** Why the latest pack could not be installed. Python would hand it back as an error of its own. */
let missing: unknown;

async function install(python: Python, name: PackName): Promise<void> {
  missing = await python.install(name).catch((error) => error);
  if (name === 'words') tell({ type: 'words', there: !missing });
  if (missing) throw missing;
}

function progressOf({ files }: Source): (pack: PackName, bytes: number) => void {
  const got = { python: 0, core: 0, words: 0, migrations: 0 };
  return (pack, bytes) => {
    got[pack] = bytes;
    if (pack === 'words') tell({ type: 'progress', part: 'words', bytes, of: files.words.bytes });
    else if (pack !== 'migrations') {
      const of = files.python.bytes + files.core.bytes;
      tell({ type: 'progress', part: 'engine', bytes: got.python + got.core, of });
    }
  };
}

async function answer(bridge: Bridge, { id, ...asked }: Message<'ask'>): Promise<void> {
  try {
    const [status, kind, body] = await bridge.answer(
      asked.method,
      asked.url,
      asked.kind,
      asked.body,
    );
    tell({ type: 'answer', id, status, kind, body });
  } catch (error) {
    if (!missing) console.error(error);
    tell({ type: 'unanswered', id });
  }
}
