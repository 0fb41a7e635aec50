import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Position } from "../../../golf/rules.js";
import { classes } from "../../base/ui/classes.js";

/** A run of this many cards is cheered. */
export const LONG_RUN = 6;

/** How many cards have been played since the last draw. */
export function runLength(positions: readonly Position[]): number {
  const { stock } = positions[positions.length - 1];
  return positions.filter((position) => position.stock.length === stock.length).length - 1;
}

const cheer = (length: number): string =>
  length >= LONG_RUN + 8 ? t`Amazing!` : length >= LONG_RUN + 4 ? t`Great!` : t`Nice!`;

/** Counts a run on the foundation. Each length is a new element, which plays its animation once. */
export function Run({ length }: { readonly length: number }): ReactNode {
  if (length < 2) return null;
  const long = length >= LONG_RUN;
  return (
    <span key={length} className={classes("run", long && "long")}>
      {long && <b>{cheer(length)} </b>}
      {t({ message: `Run of ${length}`, comment: "A short label: so many cards in a row without a draw" })}
    </span>
  );
}
