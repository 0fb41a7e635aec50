// Whose turn it is at each of this player's tables, learnt without joining them. Home loads this, so it must not
// import Socket.IO until there is a table to ask about.
import { useEffect } from "react";
import { create } from "zustand";
import { MAX_TABLES_ASKED } from "../../../protocol/limits.js";
import type { TableSummary } from "../../../protocol/table.js";
import { HAS_SERVER } from "../../base/server.js";
import { isUnderWay, type Place, placeKey, preferred } from "../../base/storage/place.js";
import { amendPlace, places } from "../../base/storage/places.js";
import { useSettings } from "../../base/storage/settings.js";
import type { Ask, Connection, Failure } from "./connection.js";
import { useVisible } from "./looking.js";
import { usePushCount, withdrawTurn } from "./notifications.js";
import type { Device } from "./push.js";
import { DAY } from "./timeLeft.js";

const ASK_EVERY = 30_000;
/** For this long after it was last used, a table with no match is still asked about, since its host may start one. */
const RECENT = 30 * DAY;

export interface Turn {
  readonly own: boolean;
  readonly name: string;
  /** At a slow table, when the time runs out, by this device's clock. */
  readonly ends?: number;
}

/** By the table's code. A table where nobody is to move has none. */
export const useTurns = create<Readonly<Record<string, Turn | undefined>>>(() => ({}));

/** Sorts your own turns first, and among them the one with the least time left. */
export function byUrgency(a?: Turn, b?: Turn): number {
  if (!a?.own || !b?.own) return Number(b?.own ?? false) - Number(a?.own ?? false);
  return (a.ends ?? 0) - (b.ends ?? 0);
}

/** A key whose answer to Take a seat never came. It may hold a seat. */
const isUnanswered = ({ venue, state, from }: Place): boolean => venue === "room" && state === "sent" && !from;

/** The seats that are worth asking about, those with a match first. */
function seatsToAsk(all: readonly Place[]): Place[] {
  const now = Date.now();
  const held = preferred(all).filter(({ venue, state, hidden }) => venue === "room" && state === "held" && !hidden);
  const resting = held.filter((place) => !isUnderWay(place, now) && now - places.usedAt(place) < RECENT);
  return [...held.filter((place) => isUnderWay(place, now)), ...all.filter(isUnanswered), ...resting].slice(
    0,
    MAX_TABLES_ASKED,
  );
}

/** The codes of the tables that wait for this player, the most urgent first. */
export const tablesWaiting = (turns = useTurns.getState()): string[] =>
  seatsToAsk(places.use.getState())
    .map(({ code }) => code)
    .filter((code) => turns[code]?.own)
    .sort((a, b) => byUrgency(turns[a], turns[b]));

/** What is stored with a key, so that Home can list its table before the server answers. */
export const detailsOf = ({ seat, seats, settings, stage }: Omit<Summary, "seq" | "turn">): Partial<Place> => ({
  name: seats[seat].name,
  game: settings.game,
  title: settings.title ?? undefined,
  players: seats.map(({ name }) => name),
  playing: stage === "playing",
  inSlowLobby: (stage === "lobby" && settings.slow !== null) || undefined,
});

type Summary = Pick<TableSummary, "seq" | "seat" | "seats" | "settings" | "stage" | "turn">;

/** Notes whose turn it is at a table, and withdraws the notification of a turn that is over. */
export function noteTurn(code: string, table: Pick<Summary, "seq" | "seat" | "seats" | "turn">, ends?: number): void {
  const { seq, seat, seats, turn } = table;
  useTurns.setState({ [code]: turn === null ? undefined : { own: turn === seat, name: seats[turn].name, ends } });
  if (turn !== seat) void withdrawTurn(code, seq);
}

function noteSummary(place: Place, table: TableSummary, serverTime: number): void {
  const awaiting = place.awaiting ?? (table.stage === "playing" ? table.match : undefined);
  amendPlace(place, { ...detailsOf(table), state: "held", awaiting });
  noteTurn(place.code, table, table.due === null ? undefined : Date.now() + table.due - serverTime);
}

/** A key that opens nothing is not sent again from here, since the server counts it as a wrong guess. */
function noteRefusal(place: Place, { code, reason }: Failure): void {
  if (isUnanswered(place)) {
    if (code === "bad-token" || code === "no-room") amendPlace(place, { state: reason ?? "spare" });
    return;
  }
  if (code === "bad-token") amendPlace(place, { state: reason ?? "unknown", playing: false });
  if (code === "no-room") amendPlace(place, { state: "unknown", told: true, playing: false, awaiting: undefined });
  useTurns.setState({ [place.code]: undefined });
}

/** The keys for which this page has subscribed the device. A linked device has seats at tables that it never opened. */
const subscribed = new Set<string>();

/** What to send with a question about these seats, if any of them has still to be subscribed. */
async function deviceFor(ask: Ask, seats: readonly Place[]): Promise<Device | undefined> {
  if (!useSettings.getState().notify) subscribed.clear();
  else if (seats.some((place) => !subscribed.has(placeKey(place)))) return (await import("./push.js")).thisDevice(ask);
  return undefined;
}

/** Asks about every table but the one that is `open`, and counts the turns that wait on the app's icon. */
export async function askAboutTables(ask: Ask, open?: string): Promise<void> {
  const asked = seatsToAsk(places.use.getState()).filter(({ code }) => code !== open);
  if (asked.length > 0) {
    const device = await deviceFor(ask, asked);
    const answer = await ask("tables", { ...device, seats: asked.map(({ code, token }) => ({ room: code, token })) });
    if (!answer.ok) return;
    for (const [i, table] of answer.tables.entries()) {
      // Another tab or device may have changed the key meanwhile.
      const place = places.find(placeKey(asked[i]));
      if (place?.state !== asked[i].state) continue;
      if (table.ok) noteSummary(place, table, answer.now);
      else noteRefusal(place, table);
      if (table.ok && device) subscribed.add(placeKey(place));
    }
  }
  // It is refused where the app is not installed, or may not notify.
  await navigator.setAppBadge?.(tablesWaiting().length).catch(() => {});
}

/** Keeps `useTurns` up to date while Home is in sight. */
export function useWatchOnTables(): void {
  const visible = useVisible();
  const keys = seatsToAsk(places.use()).map(placeKey).sort().join();
  useEffect(() => {
    if (!HAS_SERVER || !visible || !keys) return;
    let [connection, over]: [Connection | undefined, boolean] = [undefined, false];
    let asking = false;
    const ask = async (): Promise<void> => {
      if (asking) return;
      asking = true;
      const { Connection } = await import("./connection.js");
      if (over) return;
      connection ??= new Connection({ onDown() {} });
      await askAboutTables(connection.ask);
      asking = false;
    };
    void ask();
    const timer = setInterval(ask, ASK_EVERY);
    const unsubscribe = usePushCount.subscribe(ask);
    return () => {
      over = true;
      clearInterval(timer);
      unsubscribe();
      connection?.close();
    };
  }, [visible, keys]);
}
