import { useCallback } from "react";
import { archive, gameById, holesOfDeal, recordedAmong, useArchive } from "./archive.js";
import { isBegunOnTime, onTime } from "./conflicts.js";
import type { Finished, GolfGame } from "./formats.js";
import { dailies, deals, rounds, SHELVES } from "./shelves.js";

/** A result can gain a review, or be merged with another device's. */
const stamp = (game: Finished): string =>
  [game.id, game.finishedAt, game.assisted, game.game === "golf" && [!!game.review, game.daily?.late]].join();

/**
 * Copies each result from the shelves to the archive. A shelf is written at once and the archive a moment later,
 * so this also runs at the start, for a tab that was closed in between.
 */
export function recordResults(): void {
  const recorded = new Set<string>();
  for (const { kind, use } of SHELVES) {
    const record = (items: unknown[]): void => {
      const fresh = items.flatMap((item) => kind.resultsOf?.(item) ?? []).filter((game) => !recorded.has(stamp(game)));
      for (const game of fresh) recorded.add(stamp(game));
      if (fresh.length > 0) archive(fresh);
    };
    use.subscribe(record);
    record(use.getState());
  }
}

/** Ends the games in progress that have a result. A game that was finished on another device may have left its shelf there. */
export async function endRecordedGames(): Promise<void> {
  for (const { id } of dailies.use.getState().filter((game) => !game.result && isBegunOnTime(game))) {
    const result = await gameById(id);
    if (result?.game === "golf") archive([onTime(result)]);
  }
  for (const { kind, use, remove } of SHELVES) {
    const { lastId, progressOf } = kind;
    if (!lastId) continue;
    const recorded = await recordedAmong(use.getState().map(lastId));
    const isEnded = (item: unknown): boolean => progressOf?.(item) !== "finished" && recorded.includes(lastId(item));
    if (use.getState().some(isEnded)) remove(isEnded);
  }
}

/** Whether another game has shown this browser some of a deal's stock: alone, in a round or as a daily, in any preset. */
export function useMetBefore({ id, deal }: GolfGame): boolean {
  const finished = useArchive(useCallback(() => holesOfDeal(deal), [deal])) ?? [];
  const shelved = [deals.use.getState(), dailies.use.getState(), ...rounds.use.getState().map(({ holes }) => holes)];
  return (
    finished.some((other) => other.id !== id) ||
    shelved.flat().some((other) => other.deal === deal && other.id !== id && (other.moves + other.undone).includes("d"))
  );
}
