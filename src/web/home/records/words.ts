import { formatDate as formatAnyDate, formatNumber } from "../../base/language/formats.js";

/** A figure with one decimal, unless it is whole. */
export const formatMean = (figure: number): string => formatNumber(figure, Math.round(10 * figure) % 10 === 0 ? 0 : 1);

/** It stays on one line. */
export const formatDate = (time: number): string => formatAnyDate(time).replaceAll(" ", "\u00A0");
