// Classic SET with lockouts and automatic extra cards: Tercet's default options.

import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { DECK, findSet, isSet } from '../cards.mjs';

const BOARD_SIZE = 12;
const now = () => Date.now() / 1000;

// On plain arrays, since searching through Immer's proxies would slow this side for nothing.
function dealt(kept, deck) {
  const board = [...kept];
  const rest = [...deck];
  while (rest.length && (board.filter(Boolean).length < BOARD_SIZE || !findSet(board))) {
    for (const card of rest.splice(0, 3)) {
      const gap = board.indexOf(null);
      board[gap < 0 ? board.length : gap] = card;
    }
  }
  return { board, deck: rest };
}

function setup({ ctx, random }) {
  const each = (value) => Array(ctx.numPlayers).fill(value);
  const at = now();
  return {
    at,
    ...dealt([], random.Shuffle(DECK)),
    board_cause: 'deal',
    board_since: at,
    scores: each(0),
    cards_taken: each(0),
    locked: each(false),
    locked_until: each(null),
    caller: null,
    call_until: null,
    votes: each(false),
    ready: each(false),
    mistake: null,
    log: [],
    hints_used: each(0),
    clock: { elapsed: 0, since: at },
  };
}

function claim({ G, playerID }, cards) {
  const seat = Number(playerID);
  const board = [...G.board];
  const three = Array.isArray(cards) && cards.length === 3 && new Set(cards).size === 3;
  if (!three || G.locked[seat] || !cards.every((card) => card && board.includes(card))) {
    return INVALID_MOVE;
  }
  G.at = now();
  if (!isSet(...cards)) {
    G.mistake = { seat, cards, at: G.at };
    G.locked[seat] = true;
    if (G.locked.every(Boolean)) G.locked.fill(false);
    return;
  }
  const kept = board.map((card) => (cards.includes(card) ? null : card));
  Object.assign(G, dealt(kept, G.deck));
  G.board_cause = 'refill';
  G.board_since = G.at;
  G.scores[seat] += 1;
  G.cards_taken[seat] += 3;
  G.locked.fill(false);
  G.mistake = null;
  G.log.push({ seat, cards, time: G.at - G.clock.since });
}

function endIf({ G }) {
  if (G.deck.length || findSet(G.board)) return;
  const best = Math.max(...G.scores);
  const winners = [...G.scores.keys()].filter((seat) => G.scores[seat] === best);
  return { scores: G.scores, winners };
}

export const SetGame = {
  name: 'set',
  setup,
  moves: { claim: { move: claim, client: false, ignoreStaleStateID: true } },
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G }) => ({ ...G, deck: G.deck.length }),
  endIf,
  // Otherwise it would keep a copy of every earlier state.
  disableUndo: true,
};
