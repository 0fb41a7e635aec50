import { accept, refuse, unwrap } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import { outcome, type Position, play, replay, score } from "../../golf/rules.js";
import type { FinishedHole, Play } from "../../protocol/contest.js";
import type { Request } from "../../protocol/messages.js";
import type { Verdict } from "../replica.js";

const NEXT = "next";

/** One entrant's round, with the stock's order. They get a `Play`, never this. */
export interface Card {
  readonly seq: number;
  readonly position: Position;
  /** The moves of each hole that has been begun. */
  readonly lines: readonly string[];
  /** One for each finished hole. */
  readonly scores: readonly number[];
  readonly sealed?: true;
}

/** A hole's last move is a checkpoint, which repeats the card so far. */
interface Stroke {
  readonly kind: "stroke";
  readonly move: string;
  readonly checkpoint?: Pick<Card, "lines" | "scores">;
}

/**
 * One row of an entrant's log. A seal is the last, and is written when the contest closes. A stroke that is on its way,
 * from any server, wants the same `seq`. So either it is before the seal and counts, or it is refused.
 */
export type CardChange = Stroke | { readonly kind: "seal" };

export const strokesOf = ({ seq, sealed }: Card): number => (sealed ? seq - 1 : seq);

export const seal = ({ sealed }: Card): Verdict<Card, CardChange> => accept(sealed ? null : { kind: "seal" });

export const newCard = (deals: readonly Position[]): Card => ({ seq: 0, position: deals[0], lines: [""], scores: [] });

function played({ seq, lines, scores }: Card, move: string, position: Position): Card {
  return {
    seq: seq + 1,
    position,
    lines: lines.with(-1, lines[lines.length - 1] + move),
    scores: outcome(position) === "playing" ? scores : [...scores, score(position)],
  };
}

export function apply(deals: readonly Position[], card: Card, change: CardChange): Card {
  const seq = card.seq + 1;
  if (change.kind === "seal") return { ...card, seq, sealed: true };
  const { move, checkpoint } = change;
  if (checkpoint) {
    const hole = checkpoint.lines.length - 1;
    return { seq, position: unwrap(replay(deals[hole], checkpoint.lines[hole])).at(-1) as Position, ...checkpoint };
  }
  return move === NEXT
    ? { seq, position: deals[card.lines.length], lines: [...card.lines, ""], scores: card.scores }
    : played(card, move, unwrap(play(card.position, move)));
}

export function stroke(
  deals: readonly Position[],
  card: Card,
  { seq, move }: Request<"stroke">,
): Verdict<Card, Stroke> {
  if (seq !== card.seq) return refuse("stale", sentence("Your game has changed. Try again."));
  if (move === NEXT) {
    if (card.scores.length === deals.length) return refuse("game-over", sentence("You have played every hole."));
    if (card.scores.length < card.lines.length) return refuse("hole-not-over", sentence("Finish this hole first."));
    return accept({ kind: "stroke", move });
  }
  const position = play(card.position, move);
  if (!position.ok) return position;
  const after = played(card, move, position.value);
  const checkpoint = after.scores === card.scores ? undefined : { lines: after.lines, scores: after.scores };
  return { ok: true, value: { kind: "stroke", move, checkpoint }, after };
}

/** Built field by field, so that the stock's order cannot leak by default. */
export function playOf(card: Card): Play {
  const { position, lines, scores } = card;
  return {
    seq: strokesOf(card),
    hole: lines.length,
    foundation: position.foundation,
    columns: position.columns,
    stock: position.stock.length,
    moves: lines[lines.length - 1],
    scores,
  };
}

export const finishedHolesOf = (deals: readonly Position[], { lines, scores }: Card): FinishedHole[] =>
  scores.map((_, hole) => ({ position: deals[hole], moves: lines[hole] }));
