import { useEffect, useSyncExternalStore } from "react";
import { turnOf } from "../../hangten/match.js";
import { viewOf } from "../../hangten/view.js";
import type { LocalMatch } from "../storage/formats.js";
import { pace } from "../storage/settings.js";
import { matches } from "../storage/shelves.js";
import { askBots } from "../thinking/thinkers.js";
import { matchOf, playMoves } from "./local.js";

/** At normal speed, how long a computer takes over each move, and the extra that lets a deal land. */
const BEAT = 560;
const DEALING = 600;

const sleep = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

function onVisibilityChange(changed: () => void): () => void {
  document.addEventListener("visibilitychange", changed);
  return () => document.removeEventListener("visibilitychange", changed);
}

/** Plays the computers' seats. They wait while the tab is hidden, so that no turn goes unseen. */
export function useComputers(local: LocalMatch): void {
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  useEffect(() => {
    const match = matchOf(local);
    const seat = turnOf(match);
    const level = seat === null ? null : local.players[seat].level;
    if (seat === null || !level || hidden) return;

    const thinking = new AbortController();
    const beat = (BEAT + (match.last ? 0 : DEALING)) * pace();
    // The move before it is drawn first: on a slow phone the two would share a processor.
    const thought = sleep(beat / 4).then(() =>
      askBots((bots) => bots.move(level, viewOf(match, seat)), thinking.signal),
    );
    Promise.all([thought, sleep(beat)]).then(([move]) => {
      // Another tab may have made this move in the meantime.
      if (!thinking.signal.aborted && matches.use.getState()[0] === local) playMoves(local, [move]);
    });
    return () => thinking.abort();
  }, [local, hidden]);
}
