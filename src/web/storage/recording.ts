import { archive } from "./archive.js";
import type { Finished } from "./formats.js";
import { dailies, deals, matches, rounds } from "./shelves.js";

function results(): Finished[] {
  const holes = [
    ...deals.use.getState(),
    ...dailies.use.getState(),
    ...rounds.use.getState().flatMap(({ holes }) => holes),
  ];
  return [
    ...holes.flatMap(({ result }) => result ?? []),
    ...matches.use
      .getState()
      .flatMap(({ id, record, players, assisted, result }): Finished[] =>
        result ? [{ id, game: "hangten", record, players, assisted, ...result }] : [],
      ),
  ];
}

/**
 * Copies each result from the shelves to the archive. A shelf is written at once and the archive a moment later,
 * so this also runs at the start, for a tab that was closed in between.
 */
export function recordResults(): void {
  const recorded = new Set<string>();
  const record = (): void => {
    const fresh = results().filter(({ id }) => !recorded.has(id));
    for (const { id } of fresh) recorded.add(id);
    if (fresh.length > 0) archive(fresh);
  };
  for (const shelf of [deals, dailies, rounds, matches]) shelf.use.subscribe(record);
  record();
}
