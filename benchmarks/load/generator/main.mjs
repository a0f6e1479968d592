// The load generator. It reads the name of a step, takes it, and answers with a line of JSON.

import { createInterface } from 'node:readline';
import { boardgameio } from './boardgameio.mjs';
import { paced, prepare, saturated } from './phases.mjs';
import { SEATS, Table } from './table.mjs';
import { tercet } from './tercet.mjs';

const PATIENCE_SECONDS = 180;

const plan = JSON.parse(process.argv[2]);
const side = { tercet, 'boardgame.io': boardgameio }[plan.side](plan.port);
const phase = { paced, saturated }[plan.phase](plan);
const tables = Array.from({ length: phase.tablesNeeded }, () => new Table(side));

const steps = {
  seat: () => prepare(tables, (table) => table.seat()),

  async connect() {
    await prepare(tables, (table) => table.connect());
    return tables.length * SEATS;
  },

  warmUp: () => phase.warmUp(tables),

  async play() {
    const claims = [];
    await phase.play(tables, (claim) => claims.push(claim));
    return {
      latencies: claims.map((claim) => claim.seconds),
      games_finished: claims.filter((claim) => claim.ended).length,
      update_bytes: Math.round(claims.reduce((sum, claim) => sum + claim.bytes, 0) / claims.length),
    };
  },
};

for await (const name of createInterface({ input: process.stdin })) {
  const giveUp = () => {
    throw new Error(`The step "${name}" did not end in time.`);
  };
  const deadline = setTimeout(giveUp, 1000 * (PATIENCE_SECONDS + (plan.seconds ?? 0)));
  console.log(JSON.stringify((await steps[name]()) ?? null));
  clearTimeout(deadline);
}
process.exit();
