// The lengths of a match's table. arrange.ts lays the table out with them, and the style sheets get them as variables.
import type { CSSProperties } from "react";

/** In widths of a card. */
export const CARD = {
  height: 1.34,
  /** A rival's cards may be squashed down to this height, if that lets them be wider. */
  leastHeight: 1.15,
  /** Between the cards of a layout. */
  gap: 0.07,
  /** From the middle of one shared pile to the middle of the next. */
  pilePitch: 1.18,
} as const;

/** In sizes of the text, or em. */
export const TEXT = {
  /** Inside the edge of a seat. */
  padding: 0.35,
  /** The height of the word under a shared pile. */
  label: 1.55,
  /** A name plate's first row, each further row, and the space under the last. */
  nameRow: 1.4,
  row: 1.15,
  underPlate: 0.2,
} as const;

const plate = (width: number, rows: number) => ({
  width,
  height: TEXT.nameRow + (rows - 1) * TEXT.row + TEXT.underPlate,
});

/** The shapes of a name plate, in em. It has a name, a score and the latest turn, which a brief one leaves out. */
export const PLATES = { line: plate(23, 1), wide: plate(13, 2), narrow: plate(8.2, 3), brief: plate(7, 2) } as const;

/** What a layout needs, on a table or off it. */
export const CARD_VARIABLES = { "--card-height": CARD.height, "--card-gap": CARD.gap } as CSSProperties;

export const TABLE_VARIABLES = {
  ...CARD_VARIABLES,
  "--pile-pitch": CARD.pilePitch,
  "--seat-padding": `${TEXT.padding}em`,
  "--label-height": `${TEXT.label}em`,
  "--name-row": `${TEXT.nameRow}em`,
  "--plate-row": `${TEXT.row}em`,
  "--under-plate": `${TEXT.underPlate}em`,
} as CSSProperties;
