import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { formatScore } from "../../../cards/words.js";
import { winners } from "../../../match/seats.js";
import { classes } from "../../base/ui/classes.js";
import { type Mark, Scorecard } from "../../base/ui/Scorecard.js";
import { Face } from "./Face.js";
import type { Lineup } from "./lineup.js";
import { bestFirst, isOver, ordinal, placing, type Scores } from "./outcome.js";
import "./result.css";

/** A match has no par, so a hole's lowest score is circled and its highest is boxed. */
const markOf = (score: number, scores: readonly number[]): Mark =>
  score === Math.min(...scores) ? "circle" : score === Math.max(...scores) ? "square" : undefined;

/** How a match stands, the leader first: its scorecard, under the placings once it is over. */
export function Result({ scores, lineup }: { readonly scores: Scores; readonly lineup: Lineup }): ReactNode {
  const { holes, scorecard, totals } = scores;
  const { players } = lineup;
  const order = bestFirst(totals);
  const lines = order.map((seat) => ({
    name: players[seat].name,
    scores: scorecard.map((scores) => scores[seat]),
    marks: scorecard.map((scores) => markOf(scores[seat], scores)),
    penalties: scores.penalties?.filter((penalty) => penalty.seat === seat).map(({ hole }) => hole),
    leads: scorecard.length > 0 && winners(totals).includes(seat),
  }));
  return (
    <>
      {isOver(scores) && (
        <ol className="placings" aria-label={t`Placings`}>
          {order.map((seat) => (
            <li key={seat} className={classes(placing(totals, seat) === 1 && "first")}>
              <Face {...players[seat]} />
              <small>{ordinal(placing(totals, seat))}</small> <span>{players[seat].name}</span>{" "}
              <b>{formatScore(totals[seat])}</b>
            </li>
          ))}
        </ol>
      )}
      <Scorecard
        holes={holes}
        lines={lines}
        legend={{
          circle: t({ message: "lowest", comment: "The lowest score of a hole" }),
          square: t({ message: "highest", comment: "The highest score of a hole" }),
        }}
      />
    </>
  );
}
