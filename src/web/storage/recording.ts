import { useCallback } from "react";
import { archive, holesOfDeal, useArchive } from "./archive.js";
import type { Finished, GolfGame } from "./formats.js";
import { dailies, deals, rounds, SHELVES } from "./shelves.js";

/** A result can gain a review, or give way to an earlier finish on another device. */
const stamp = (game: Finished): string => `${game.id} ${game.finishedAt} ${game.game === "golf" && !!game.review}`;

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

/** Whether another game has shown this browser some of a deal's stock: alone, in a round or as a daily, in any preset. */
export function useMetBefore({ id, deal }: GolfGame): boolean {
  const finished = useArchive(useCallback(() => holesOfDeal(deal), [deal])) ?? [];
  const shelved = [deals.use.getState(), dailies.use.getState(), ...rounds.use.getState().map(({ holes }) => holes)];
  return (
    finished.some((other) => other.id !== id) ||
    shelved.flat().some((other) => other.deal === deal && other.id !== id && (other.moves + other.undone).includes("d"))
  );
}
