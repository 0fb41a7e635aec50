import { t } from "@lingui/core/macro";
import type { CSSProperties, ReactNode } from "react";
import { sum } from "../../../cards/statistics.js";
import { formatScore } from "../../../cards/words.js";
import { classes } from "./classes.js";
import "./scorecard.css";

/** A golfer circles a good score and boxes a bad one. */
export type Mark = "circle" | "square" | undefined;

interface Line {
  readonly name: string;
  readonly scores: readonly number[];
  readonly marks?: readonly Mark[];
  /** The holes, from 1, whose scores have a penalty in them. */
  readonly penalties?: readonly number[];
  readonly leads?: boolean;
}

interface Props {
  readonly holes: number;
  readonly lines: readonly Line[];
  /** What the two marks mean. */
  readonly legend: Readonly<Record<NonNullable<Mark>, string>>;
}

/** A longer match is written in nines, as a golfer's card is. */
const [WIDEST, NINE] = [10, 9];

export function Scorecard({ holes, lines, legend }: Props): ReactNode {
  const numbers = Array.from({ length: holes }, (_, i) => i + 1);
  const played = Math.max(...lines.map(({ scores }) => scores.length));
  if (holes <= WIDEST) return <Holes {...{ numbers, lines, legend }} isLast />;
  return (
    <>
      <Holes {...{ lines, legend }} numbers={numbers.slice(0, NINE)} isLast={played <= NINE} />
      {played > NINE && <Holes {...{ lines, legend }} numbers={numbers.slice(NINE)} isLast />}
    </>
  );
}

interface HolesProps extends Omit<Props, "holes"> {
  readonly numbers: readonly number[];
  /** It has the totals, and the legend. */
  readonly isLast: boolean;
}

function Holes({ numbers, lines, legend, isLast }: HolesProps): ReactNode {
  return (
    <div className="scorecard-frame">
      <table className="scorecard" style={{ "--holes": numbers.length } as CSSProperties}>
        <caption className={classes(!isLast && "unseen")}>
          <span className="unseen">{t`Scorecard`} </span>
          <i className="mark circle" /> {legend.circle} <i className="mark square" /> {legend.square}
          {lines.some(({ penalties }) => penalties?.length) && (
            <>
              {" "}
              <i className="mark penalty" /> {t`with penalty`}
            </>
          )}
        </caption>
        <thead>
          <tr>
            <th scope="col">{t`Hole`}</th>
            {numbers.map((hole) => (
              <th key={hole} scope="col">
                {hole}
              </th>
            ))}
            <th scope="col">{isLast ? t`Total` : `1–${NINE}`}</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ name, scores, marks = [], penalties, leads }, line) => (
            <tr key={line} className={classes(leads && isLast && "leads")}>
              <th scope="row">{name}</th>
              {numbers.map((hole) => {
                const mark = marks[hole - 1];
                const score = hole <= scores.length && formatScore(scores[hole - 1]);
                const penalty = penalties?.includes(hole);
                return (
                  <td key={hole} className={classes(penalty && "penalty")}>
                    {score && <span className={classes("mark", mark, score.length > 2 && "long")}>{score}</span>}
                    {mark && <span className="unseen">, {legend[mark]}</span>}
                    {penalty && <span className="unseen">, {t`with penalty`}</span>}
                  </td>
                );
              })}
              <td>{scores.length > 0 && formatScore(sum(isLast ? scores : scores.slice(0, NINE)))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
