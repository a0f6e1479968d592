// A second Python, for reviews and searches. It answers one question at a time.
import type { Source } from './packs';
import { Python } from './python';

export type Question = { source: Source; question?: Uint8Array };
export type Thought = { answer?: Uint8Array; failure?: string };

let python: Python | undefined;

onmessage = async ({ data }: MessageEvent<Question>) => {
  const thought = await think(data).catch((error) => ({ failure: String(error) }));
  postMessage(thought);
};

async function think({ source, question }: Question): Promise<Thought> {
  python ??= new Python(source);
  await python.install('core');
  const thinker = (await python.started).pyimport('tercet.hosts.device.thinker');
  if (!question) return {};
  const answer = thinker.think(question);
  if (answer) return { answer };
  await python.install('words');
  return { answer: thinker.think(question) };
}
