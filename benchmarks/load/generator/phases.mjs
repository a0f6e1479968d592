// When tables claim. Only `play` is measured, and it gives each claim to `record`.

import { setTimeout as sleep } from 'node:timers/promises';

const SETS_IN_A_GAME = 25;
const WARM_UP_GAMES = 4;
const PREPARED_AT_ONCE = 16;

export async function prepare(tables, job) {
  const queue = tables.entries();
  const work = async () => {
    for (const [index, table] of queue) await job(table, index);
  };
  await Promise.all(Array.from({ length: PREPARED_AT_ONCE }, work));
}

export const paced = ({ tables: count, seconds, every }) => ({
  tablesNeeded: count,

  // Games are brought to every stage, so that a short run has its share of long logs and endings.
  warmUp: (tables) =>
    prepare(tables, async (table, index) => {
      for (let n = index % SETS_IN_A_GAME; n > 0 && !table.over; n--) await table.claim();
      if (table.over) await table.playAgain();
    }),

  async play(tables, record) {
    const began = performance.now();
    const keepPace = async (table, index) => {
      for (let due = (every * index) / count; due < seconds; due += every) {
        await sleep(Math.max(0, began + 1000 * due - performance.now()));
        record(await table.claim());
        if (table.over) await table.playAgain();
      }
    };
    await Promise.all(tables.map(keepPace));
  },
});

export function saturated({ tables: count, games }) {
  async function playOut(tables, record) {
    const queue = tables.values();
    const work = async () => {
      for (const table of queue) while (!table.over) record(await table.claim());
    };
    await Promise.all(Array.from({ length: count }, work));
  }

  return {
    tablesNeeded: count * (WARM_UP_GAMES + games),
    // Node compiles hot code as it goes, and should be measured after that.
    warmUp: (tables) => playOut(tables.slice(0, count * WARM_UP_GAMES), () => {}),
    play: (tables, record) => playOut(tables.slice(count * WARM_UP_GAMES), record),
  };
}
