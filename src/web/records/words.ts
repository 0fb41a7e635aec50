import { formatScore } from "../../cards/words.js";

/** A score to one decimal place at most. */
export const formatMean = (score: number): string => formatScore(Math.round(10 * score) / 10 + 0);

/** It stays on one line. */
export const formatDate = (time: number): string =>
  new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" }).replaceAll(" ", "\u00A0");
