import type { WeeklySettings } from "../../protocol/club.js";
import { MAX_TITLE_LENGTH } from "../../protocol/limits.js";
import type { Request } from "../../protocol/messages.js";
import { cutShort } from "../../protocol/name.js";
import { DAY_MS } from "../contest/contest.js";
import type { Club } from "./club.js";
import { type Decision, look, set } from "./decision.js";

/** The weekly contests stop when nobody has played one for this long. */
const IDLE_MS = 30 * DAY_MS;

/** In every time zone, a day begins at a whole quarter of an hour. */
const STEP_MS = 15 * 60_000;

const DAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];

type Schedule = Pick<WeeklySettings, "day" | "timeZone">;

function isOnDay({ day, timeZone }: Schedule): (time: number) => boolean {
  const weekday = new Intl.DateTimeFormat("en-US", { weekday: "short", timeZone });
  return (time) => weekday.format(time) === DAYS[day];
}

/** When the day next begins. Asking the calendar step by step is right however the clocks change. */
export function nextOpening(schedule: Schedule, after: number): number {
  const isDay = isOnDay(schedule);
  let time = after - (after % STEP_MS);
  while (isDay(time)) time += STEP_MS;
  while (!isDay(time)) time += STEP_MS;
  return time;
}

/** A contest that opens late still lasts a day or more. */
export const closingTime = (schedule: Schedule, opened: number): number => nextOpening(schedule, opened + DAY_MS);

export const numberedTitle = (title: string, week: number): string =>
  `${cutShort(title, MAX_TITLE_LENGTH - ` ${week}`.length).trimEnd()} ${week}`;

/** The codes of the weekly contests that are open, as far as the club has heard. */
export const openWeeklies = ({ listings }: Club): string[] =>
  listings.flatMap(({ contest }) => (contest?.week ? [contest.contest] : []));

export const setWeekly =
  ({ weekly, startNow }: Request<"setWeekly">): Decision =>
  (club, now) => {
    if (!weekly) return set(club, { weekly });
    const opensNow = (startNow || isOnDay(weekly)(now)) && openWeeklies(club).length === 0;
    return set(club, { weekly: { ...weekly, next: opensNow ? now : nextOpening(weekly, now), played: now } });
  };

export const stopIfIdle: Decision = (club, now) =>
  club.weekly && now - club.weekly.played > IDLE_MS ? set(club, { weekly: { ...club.weekly, next: null } }) : look();
