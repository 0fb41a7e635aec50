// A day is a local date, such as "2026-12-25". Sums on days are done in UTC, which has no summer time.
import { plural, t } from "@lingui/core/macro";
import { useSyncExternalStore } from "react";
import { formatDate, formatList, locale } from "./language/formats.js";
import type { HoleSummary } from "./storage/database.js";

const dayOfUtc = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function today(): string {
  const now = new Date();
  return dayOfUtc(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

/** What `read` makes of the time, kept up to date. */
export const useClock = (read: () => string): string => useSyncExternalStore(everySecond, read);

/** Today, across midnight too. */
export const useToday = (): string => useClock(today);

const amount = (number: number, unit: string): string =>
  number.toLocaleString(locale(), { style: "unit", unit, unitDisplay: "long" });

/** "7 hours and 5 minutes", to the local midnight. */
export function untilTomorrow(now = new Date()): string {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  const parts = [
    [Math.floor(minutes / 60), "hour"],
    [minutes % 60, "minute"],
  ] as const;
  return formatList(parts.flatMap(([number, unit]) => (number > 0 ? amount(number, unit) : [])));
}

export const addDays = (day: string, days: number): string => dayOfUtc(Date.parse(day) + days * 86_400_000);

export const formatDay = (day: string, parts: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string =>
  formatDate(new Date(day), { ...parts, timeZone: "UTC" });

export type Diary = ReadonlyMap<string, HoleSummary>;

/** The finished daily deals, by day. */
export const byDay = (games: readonly HoleSummary[]): Diary =>
  new Map(games.flatMap((game) => (game.daily ? [[game.daily.day, game]] : [])));

/** How many days in a row have had their deal played on the day. Today's may still be to come. */
export function streak(diary: Diary, today: string): number {
  const kept = (day: string): boolean => diary.get(day)?.daily?.late === false;
  const last = kept(today) ? today : addDays(today, -1);
  let days = 0;
  while (kept(addDays(last, -days))) days++;
  return days;
}

export const streakWords = (days: number): string =>
  days > 0 ? plural(days, { one: "# day in a row", other: "# days in a row" }) : t`No streak yet`;
