import { archive } from "./archive.js";
import type { Finished, GolfGame, LocalMatch, Round } from "./formats.js";
import { dailies, deals, matches, rounds } from "./shelves.js";

export interface Shelved {
  readonly deals: readonly GolfGame[];
  readonly dailies: readonly GolfGame[];
  readonly rounds: readonly Round[];
  readonly matches: readonly LocalMatch[];
}

export const shelved = (): Shelved => ({
  deals: deals.use.getState(),
  dailies: dailies.use.getState(),
  rounds: rounds.use.getState(),
  matches: matches.use.getState(),
});

export const resultsOf = ({ deals, dailies, rounds, matches }: Shelved): Finished[] => [
  ...[...deals, ...dailies, ...rounds.flatMap(({ holes }) => holes)].flatMap(({ result }) => result ?? []),
  ...matches.flatMap(({ id, record, players, assisted, result }): Finished[] =>
    result ? [{ id, game: "hangten", record, players, assisted, ...result }] : [],
  ),
];

/**
 * Copies each result from the shelves to the archive. A shelf is written at once and the archive a moment later,
 * so this also runs at the start, for a tab that was closed in between.
 */
export function recordResults(): void {
  const recorded = new Set<string>();
  const record = (): void => {
    const fresh = resultsOf(shelved()).filter(({ id }) => !recorded.has(id));
    for (const { id } of fresh) recorded.add(id);
    if (fresh.length > 0) archive(fresh);
  };
  for (const shelf of [deals, dailies, rounds, matches]) shelf.use.subscribe(record);
  record();
}
