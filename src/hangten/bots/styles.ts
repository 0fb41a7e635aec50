import type { Curve, Style } from "./style.js";

const always = (weight: number): Curve => [weight, weight, weight, weight];

/** From its worth on the last turn to its worth at the start of a hole. */
const fading = (last: number, early: number): Curve => [0, 0.25, 0.6, 1].map((time) => last + (early - last) * time);

/** Sound and unadventurous: keeps cards that may pair while there is time, and minds only its own layout. */
export const CLUB: Style = {
  loosePerPoint: fading(1, 0.55),
  jamPerPoint: fading(0, 0.22),
  pair: fading(0, 1.5),
  nearFour: fading(0, 4),
  runs: always(1),
  down: fading(6, 7),
  deck: fading(4, 4.5),
  deckPerRelief: always(0.85),
  deckPerPoint: fading(0.15, 0.09),
};

/** Counts cards at face value from the first turn to the last, and sees no runs. */
export const CASUAL: Style = {
  loosePerPoint: always(1),
  down: always(6),
  deck: always(4),
  deckPerRelief: always(1),
};

const HASTY = { down: fading(6, 8.5) };
const PATIENT = { down: fading(5, 6.5) };
const FOND_OF_HIGH_CARDS = { loosePerPoint: fading(1, 0.25), deck: fading(4, 5.5) };

/** Ways that a rival may play. The expert cannot know which, so each of its playouts picks anew. */
export const RIVALS: readonly Style[] = [
  {},
  HASTY,
  PATIENT,
  FOND_OF_HIGH_CARDS,
  { ...HASTY, ...FOND_OF_HIGH_CARDS },
].map((habits) => ({ ...CLUB, ...habits }));
