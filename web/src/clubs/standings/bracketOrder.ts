import type { Schemas } from '../../app/types';

type Round = Schemas['RoundInfo'];

/** Games are numbered by seed. On a bracket, those whose winners will meet lie side by side. */
export function inBracketOrder(rounds: Round[]): Round[] {
  let next = seededOrder(Math.max(1, ...rounds.at(-1)!.games.map(({ feeds }) => feeds ?? 1)));
  const ordered = rounds.toReversed().map((round) => {
    const games = round.games.toSorted((a, b) => next.indexOf(a.feeds!) - next.indexOf(b.feeds!));
    next = games.map(({ number }) => number);
    return { ...round, games };
  });
  return ordered.toReversed();
}

/** For a round that is not drawn yet: the best game's winner meets the worst's. */
function seededOrder(games: number): number[] {
  if (games === 1) return [1];
  return seededOrder(Math.ceil(games / 2)).flatMap((game) => [game, games + 1 - game]);
}
