// The engine's files, as `hosts/site/engine.py` writes them.

export type PackName = 'python' | 'core' | 'words' | 'migrations';

export interface Manifest {
  /** Of the database's schema. */
  revision: string;
  files: Record<PackName, { path: string; bytes: number; for_set: boolean }>;
}

/** Where the files are. `folder` is a whole URL, and ends with a slash. */
export type Source = Manifest & { folder: string };

export type Pack = Map<string, Uint8Array<ArrayBuffer>>;

export class NotFetched extends Error {}

export async function fetchSource(folder: string): Promise<Source> {
  return fetch(`${folder}engine.json`, { cache: 'no-cache' })
    .then(async (response) => ({ ...(await response.json()), folder }))
    .catch((cause) => Promise.reject(new NotFetched('engine.json', { cause })));
}

export async function fetchPack(
  { folder, files }: Source,
  name: PackName,
  arrived: (bytes: number) => void,
): Promise<Pack> {
  const counted = new TransformStream({
    transform(chunk, next) {
      arrived(chunk.length);
      next.enqueue(chunk);
    },
  });
  try {
    const { body } = await fetch(folder + files[name].path);
    const whole = body!.pipeThrough(counted).pipeThrough(new DecompressionStream('gzip'));
    return unpacked(new Uint8Array(await new Response(whole).arrayBuffer()));
  } catch (cause) {
    throw new NotFetched(name, { cause });
  }
}

function unpacked(bytes: Uint8Array<ArrayBuffer>): Pack {
  let at = bytes.indexOf('\n'.charCodeAt(0)) + 1;
  const sizes: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(sizes.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
}
