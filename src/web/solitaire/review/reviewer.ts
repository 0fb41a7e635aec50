// A hole is reviewed a run at a time, in a worker of its own, as it is played. By its end only the last run is left to do.
import { proxy } from "comlink";
import { useEffect, useState } from "react";
import { sightOf } from "../../../golf/caddie/sight.js";
import { formatReview, parseReview, type Step } from "../../../golf/review.js";
import { DRAW, type Position } from "../../../golf/rules.js";
import { archive, gameById, holesOfDeal } from "../../base/storage/archive.js";
import { type Dealt, positionsOf } from "../../base/storage/dealt.js";
import type { FinishedHole } from "../../base/storage/formats.js";
import { idleTime } from "../../base/workers/idle-time.js";
import { askReviewer } from "../../base/workers/thinkers.js";

export type Line = Dealt & { readonly moves: string };

/** The plays from one stock card, with the draw that ends them. */
export interface Run {
  readonly from: Position;
  readonly moves: string;
  /** How many moves came before it. */
  readonly at: number;
}

export function runsOf(line: Line): Run[] {
  const positions = positionsOf(line, line.moves);
  const runs = line.moves.matchAll(/[1-7]*d|[1-7]+/g);
  return Array.from(runs, ({ 0: moves, index: at }) => ({ from: positions[at], moves, at }));
}

/** Kept by what the player saw, so they outlast an undo, and the naming of a face-down card. */
const verdicts = new Map<string, Promise<Step[]>>();
const keyOf = ({ from, moves }: Run): string => JSON.stringify(sightOf(from)) + moves;

export function judge(run: Run): Promise<Step[]> {
  const verdict =
    verdicts.get(keyOf(run)) ?? askReviewer((caddie) => caddie.reviewRun(run.from, run.moves, proxy(idleTime)));
  verdicts.set(keyOf(run), verdict);
  return verdict;
}

/** The review so far, after each run. */
async function* reviewing(line: Line): AsyncGenerator<Step[]> {
  let steps: Step[] = [];
  for (const run of runsOf(line)) {
    steps = [...steps, ...(await judge(run))];
    yield steps;
  }
}

/** The review that was kept with a finished hole. */
export async function keptReview(id: string): Promise<Step[] | undefined> {
  const hole = await gameById(id);
  if (hole?.game !== "golf" || !hole.review) return undefined;
  const steps = parseReview(hole.review);
  return steps.ok && steps.value.length === hole.moves.length ? steps.value : undefined;
}

/** Gives a finished hole its review in the archive, whatever the player goes on to. */
export async function keepReview(hole: FinishedHole): Promise<void> {
  if (await keptReview(hole.id)) return;
  for await (const steps of reviewing(hole)) {
    if (steps.length === hole.moves.length) archive([{ ...hole, review: formatReview(steps) }]);
  }
}

/** Gives a review to each of these holes in turn, the latest first. Each one that is stored brings the next. */
export function useReviewing(holes: readonly Pick<FinishedHole, "id">[]): void {
  const next = holes.at(-1)?.id;
  useEffect(() => {
    if (next) void gameById(next).then((hole) => (hole?.game === "golf" ? keepReview(hole) : undefined));
  }, [next]);
}

/** Judges the runs of a hole in play as they end. It gives nothing back, so nothing can be shown early. */
export function useReviewAhead({ rules, deal, moves }: Line, playing: boolean): void {
  const ended = playing ? moves.slice(0, moves.lastIndexOf(DRAW) + 1) : "";
  useEffect(() => {
    let wanted = true;
    void idleTime().then(async () => {
      for await (const _ of reviewing({ rules, deal, moves: ended })) if (!wanted) break;
    });
    return () => {
      wanted = false;
    };
  }, [rules, deal, ended]);
}

/** The caddie's verdict on each move: the one that was kept, or else a new one, filled in as it comes. */
export function useReview({ rules, deal, moves }: Line): readonly Step[] {
  const [steps, setSteps] = useState<Step[]>([]);
  useEffect(() => {
    let wanted = true;
    void (async () => {
      const hole = (await holesOfDeal(deal)).find((hole) => hole.rules === rules && hole.moves === moves);
      const kept = hole && (await keptReview(hole.id));
      for await (const steps of kept ? [kept] : reviewing({ rules, deal, moves })) {
        if (!wanted) break;
        setSteps(steps);
      }
    })();
    return () => {
      wanted = false;
    };
  }, [rules, deal, moves]);
  return steps;
}
