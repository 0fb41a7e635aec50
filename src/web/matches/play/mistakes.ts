import { useEffect, useMemo, useState } from "react";
import type { Verdict } from "../../../bots.js";
import { type AnyTypes, GAMES } from "../../../games.js";
import { choicesOf, type PastChoice } from "../../../match/record.js";
import type { Seat } from "../../../match/seats.js";
import { askBots } from "../../base/workers/thinkers.js";
import { type Lineup, namesOf } from "./lineup.js";
import type { StoredMatch } from "./Stored.js";
import { turnKey } from "./useControls.js";

export type Mistake = PastChoice<AnyTypes> & Verdict;

/** A review shows no more than so many turns. */
const FEW = 5;

/** By match and move. They never change, so a hole's review is a head start on the match's. */
const verdicts = new Map<string, Verdict>();

/** A seat's costliest turns in some holes, the worst first. Until all are judged, there is only `progress`, up to 1. */
export function useMistakes(
  { id, game, record }: StoredMatch,
  lineup: Lineup,
  seat: Seat,
  firstHole: number,
  lastHole: number,
): { mistakes?: Mistake[]; progress: number } {
  const decisions = useMemo(
    () => choicesOf(GAMES[game], record, seat).filter(({ view }) => view.hole >= firstHole && view.hole <= lastHole),
    [game, record, seat, firstHole, lastHole],
  );
  const [, setLatest] = useState<Verdict>();
  const judged = decisions.flatMap((decision) => {
    const verdict = verdicts.get(`${id} ${decision.index}`);
    return verdict ? [{ ...decision, ...verdict }] : [];
  });
  const waiting = decisions.find(({ index }) => !verdicts.has(`${id} ${index}`));

  useEffect(() => {
    if (!waiting) return;
    const asking = new AbortController();
    askBots((bots) => bots.reviewMove(waiting.view, waiting.move, namesOf(lineup)), asking.signal).then((verdict) => {
      verdicts.set(`${id} ${waiting.index}`, verdict);
      setLatest(verdict);
    });
    return () => asking.abort();
  }, [id, waiting, lineup]);

  if (waiting) return { progress: judged.length / decisions.length };
  // A turn is shown once, by the worse of its two moves.
  const mistakes = judged
    .filter(({ marked }) => marked)
    .sort((a, b) => b.loss - a.loss)
    .filter(({ view }, i, all) => all.findIndex((other) => turnKey(other.view) === turnKey(view)) === i);
  return { mistakes: mistakes.slice(0, FEW), progress: 1 };
}
