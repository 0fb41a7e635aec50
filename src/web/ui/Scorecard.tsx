import type { CSSProperties, ReactNode } from "react";
import { sum } from "../../cards/statistics.js";
import { formatScore } from "../../cards/words.js";
import { classes } from "./classes.js";
import "./scorecard.css";

/** A golfer circles a good score and boxes a bad one. */
export type Mark = "circle" | "square" | undefined;

interface Line {
  readonly name: string;
  readonly scores: readonly number[];
  readonly marks?: readonly Mark[];
  readonly leads?: boolean;
}

interface Props {
  readonly holes: number;
  readonly lines: readonly Line[];
  /** What the two marks mean. */
  readonly legend: Readonly<Record<NonNullable<Mark>, string>>;
}

export function Scorecard({ holes, lines, legend }: Props): ReactNode {
  const numbers = Array.from({ length: holes }, (_, i) => i + 1);
  return (
    <table className="scorecard" style={{ "--holes": holes } as CSSProperties}>
      <caption>
        <span className="unseen">Scorecard. </span>
        <i className="mark circle" /> {legend.circle} <i className="mark square" /> {legend.square}
      </caption>
      <thead>
        <tr>
          <th scope="col">Hole</th>
          {numbers.map((hole) => (
            <th key={hole} scope="col">
              {hole}
            </th>
          ))}
          <th scope="col">Total</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ name, scores, marks = [], leads }, line) => (
          <tr key={line} className={classes(leads && "leads")}>
            <th scope="row">{name}</th>
            {numbers.map((hole) => {
              const mark = marks[hole - 1];
              return (
                <td key={hole}>
                  {hole <= scores.length && (
                    <span className={classes("mark", mark)}>{formatScore(scores[hole - 1])}</span>
                  )}
                  {mark && <span className="unseen">, {legend[mark]}</span>}
                </td>
              );
            })}
            <td>{formatScore(sum(scores))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
