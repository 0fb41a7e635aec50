import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { classes } from "../../base/ui/classes.js";
import { Face } from "../../matches/play/Face.js";
import { isTied } from "./words.js";
import "./contest.css";

interface Ranked {
  readonly id: number;
  readonly name: string;
  readonly face?: number;
  readonly place: number | null;
}

interface Column<Row> {
  readonly heading: string;
  /** Only a screen reader is given the heading. */
  readonly quiet?: boolean;
  readonly cell: (row: Row) => ReactNode;
  readonly look?: (row: Row) => string;
}

interface Props<Row> {
  readonly caption: string;
  /** Everyone who is ranked, to tell a tie by. */
  readonly field: readonly Pick<Ranked, "id" | "place">[];
  readonly rows: readonly Row[];
  /** Those after the place and the name. */
  readonly columns: readonly Column<Row>[];
  /** The reader's id. */
  readonly own?: number;
}

/** A leaderboard of any kind: a contest's, a season's or an evening's. */
export function Ranking<Row extends Ranked>({ caption, field, rows, columns, own }: Props<Row>): ReactNode {
  return (
    <table className="leaderboard">
      <caption className="unseen">{caption}</caption>
      <thead>
        <tr>
          <th scope="col">{t`Place`}</th>
          <th scope="col">{t`Name`}</th>
          {columns.map(({ heading, quiet }) => (
            <th key={heading} scope="col">
              {quiet ? <span className="unseen">{heading}</span> : heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { id, name, face, place } = row;
          return (
            <tr key={id} className={classes(place === 1 && "leader")} aria-current={id === own || undefined}>
              <td>{place === null ? "–" : `${isTied(field, row) ? "T" : ""}${place}`}</td>
              <th scope="row">
                <div>
                  <Face name={name} face={face} level={null} />
                  <bdi>{name}</bdi>
                </div>
              </th>
              {columns.map(({ heading, cell, look }) => (
                <td key={heading} className={look?.(row)}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
