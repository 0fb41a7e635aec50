import { useEffect } from "react";
import { useLooking } from "./looking.js";
import { usePushCount, withdraw } from "./notifications.js";
import { usePush, useSubscription } from "./push.js";
import { askAboutTables, noteTurn } from "./tables.js";
import type { Room } from "./useRoom.js";

/** While a table is open, keeps its notifications, the app's badge and the turns at other tables up to date. */
export function useCalls({ code, keys, table, presence, heardAt, askQuietly }: Room): void {
  const { seq, seat, seats, view, due } = table;
  const looking = useLooking();
  const { on } = usePush();
  const pushes = usePushCount();
  const turn = view?.turn ?? null;
  const ends = due === null || presence.turnEnds === null ? undefined : heardAt + presence.turnEnds;
  const myTurn = seat !== null && turn === seat;

  useSubscription(askQuietly, "subscribe", seat === null ? undefined : keys.token);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a move within a turn changes nothing, and a push may be late
  useEffect(() => {
    if (seat !== null) noteTurn(code, { seq, seat, seats, turn }, ends);
  }, [code, seat, turn, due, pushes]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each turn and each push may have changed what waits, and `on` subscribes the rest
  useEffect(() => {
    if (!looking) return;
    void withdraw(code);
    void askAboutTables(askQuietly, code);
  }, [code, askQuietly, looking, myTurn, pushes, on]);
}
