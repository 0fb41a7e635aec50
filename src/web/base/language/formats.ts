// Numbers, dates and lists, as the player's language and region write them.
import { listFormatter } from "../../../cards/sentence.js";
import { i18n } from "./i18n.js";

/** For any other use of `Intl`. */
export const locale = (): string => i18n.locales?.[0] ?? i18n.locale;

/** With a true minus sign, and exactly this many decimals. */
export const formatNumber = (number: number, decimals = 0): string =>
  i18n
    .number(number, { minimumFractionDigits: decimals, maximumFractionDigits: decimals, signDisplay: "negative" })
    .replace("-", "−");

/** From a share between 0 and 1. */
export const formatPercent = (share: number): string => i18n.number(share, { style: "percent" });

export const formatDate = (time: number | Date, parts: Intl.DateTimeFormatOptions = { dateStyle: "medium" }): string =>
  i18n.date(new Date(time), parts);

const join = listFormatter(locale());

/** "a, b and c". */
export const formatList = (items: readonly string[], list: "and" | "or" = "and"): string => join(items, list);
