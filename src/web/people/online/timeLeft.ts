import { plural } from "@lingui/core/macro";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Rounded down to hours or days, but for the first minute: a turn of three days begins as "3 days left". */
export function formatTimeLeft(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / MINUTE));
  const [hours, days] = [Math.floor(minutes / 60), Math.floor(minutes / 60 / 24)];
  if (days >= 2) return plural(days, { one: "# day left", other: "# days left" });
  if (hours >= 1) return plural(hours, { one: "# hour left", other: "# hours left" });
  return plural(minutes, { one: "# minute left", other: "# minutes left" });
}
