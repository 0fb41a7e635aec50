import { accept, refuse, unwrap } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import { outcome, type Position, play, replay, score } from "../../golf/rules.js";
import type { FinishedHole, Play } from "../../protocol/contest.js";
import type { Request } from "../../protocol/messages.js";
import type { Ruling } from "../replica.js";

const NEXT = "next";

/** One entrant's round, with the stock's order. The entrant is sent only a `Play`. */
export interface Scorecard {
  readonly seq: number;
  readonly position: Position;
  /** The moves of each hole that has been begun. */
  readonly lines: readonly string[];
  /** One for each finished hole. */
  readonly scores: readonly number[];
  readonly sealed?: true;
}

/** A hole's last move is a checkpoint, which repeats the scorecard so far. */
interface Stroke {
  readonly kind: "stroke";
  readonly move: string;
  readonly checkpoint?: Pick<Scorecard, "lines" | "scores">;
}

/**
 * One row of an entrant's log. A seal is the last, and is written when the contest closes. A stroke that is on its way,
 * from any server, wants the same `seq`. So either it is before the seal and counts, or it is refused.
 */
export type ScorecardChange = Stroke | { readonly kind: "seal" };

export const strokesOf = ({ seq, sealed }: Scorecard): number => (sealed ? seq - 1 : seq);

export const seal = ({ sealed }: Scorecard): Ruling<Scorecard, ScorecardChange> =>
  accept(sealed ? null : { kind: "seal" });

export const newScorecard = (deals: readonly Position[]): Scorecard => ({
  seq: 0,
  position: deals[0],
  lines: [""],
  scores: [],
});

function played({ seq, lines, scores }: Scorecard, move: string, position: Position): Scorecard {
  return {
    seq: seq + 1,
    position,
    lines: lines.with(-1, lines[lines.length - 1] + move),
    scores: outcome(position) === "playing" ? scores : [...scores, score(position)],
  };
}

export function apply(deals: readonly Position[], scorecard: Scorecard, change: ScorecardChange): Scorecard {
  const seq = scorecard.seq + 1;
  if (change.kind === "seal") return { ...scorecard, seq, sealed: true };
  const { move, checkpoint } = change;
  if (checkpoint) {
    const hole = checkpoint.lines.length - 1;
    return { seq, position: unwrap(replay(deals[hole], checkpoint.lines[hole])).at(-1) as Position, ...checkpoint };
  }
  return move === NEXT
    ? { seq, position: deals[scorecard.lines.length], lines: [...scorecard.lines, ""], scores: scorecard.scores }
    : played(scorecard, move, unwrap(play(scorecard.position, move)));
}

export function stroke(
  deals: readonly Position[],
  scorecard: Scorecard,
  { seq, move }: Request<"stroke">,
): Ruling<Scorecard, Stroke> {
  if (seq !== scorecard.seq) return refuse("stale", sentence("Your game has changed. Try again."));
  if (move === NEXT) {
    if (scorecard.scores.length === deals.length) return refuse("game-over", sentence("You have played every hole."));
    if (scorecard.scores.length < scorecard.lines.length)
      return refuse("hole-not-over", sentence("Finish this hole first."));
    return accept({ kind: "stroke", move });
  }
  const position = play(scorecard.position, move);
  if (!position.ok) return position;
  const after = played(scorecard, move, position.value);
  const checkpoint = after.scores === scorecard.scores ? undefined : { lines: after.lines, scores: after.scores };
  return { ok: true, value: { kind: "stroke", move, checkpoint }, after };
}

/** Built field by field, so that the stock's order cannot leak by default. */
export function playOf(scorecard: Scorecard): Play {
  const { position, lines, scores } = scorecard;
  return {
    seq: strokesOf(scorecard),
    hole: lines.length,
    foundation: position.foundation,
    columns: position.columns,
    stock: position.stock.length,
    moves: lines[lines.length - 1],
    scores,
  };
}

export const finishedHolesOf = (deals: readonly Position[], { lines, scores }: Scorecard): FinishedHole[] =>
  scores.map((_, hole) => ({ position: deals[hole], moves: lines[hole] }));
