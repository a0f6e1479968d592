// Lets Python tests run the page's own code. Reads lines of `{ module, call, input }` as JSON, and
// answers each with a line: what `call(module, input)` returns.
import { stdin, stdout } from 'node:process';
import { createInterface } from 'node:readline';
import { runnerImport } from 'vite';

for await (const line of createInterface({ input: stdin })) {
  const { module, call, input } = JSON.parse(line);
  const imported = await runnerImport(`${import.meta.dirname}/src/${module}`);
  stdout.write(`${JSON.stringify(eval(call)(imported.module, input))}\n`);
}
