import { useEffect, useEffectEvent } from "react";
import { archive } from "../storage/archive.js";
import { tickets } from "../storage/shelves.js";
import type { Room } from "./useRoom.js";

/** Puts a finished match in this browser's records. Gives what to call when the coach is asked. */
export function useRecording({ code, table: { match, seat, seats, view }, live, ask }: Room): () => void {
  const record = useEffectEvent(async (): Promise<void> => {
    const answer = await ask("record", {});
    if (!answer?.ok || !view || answer.seat === null) return;
    const game = {
      record: answer.record,
      players: [...seats],
      seat: answer.seat,
      totals: [...view.totals],
      finishedAt: Date.now(),
    };
    archive([
      { id: `room-${code}-${match}`, game: "hangten", ...game, assisted: tickets.find(code)?.coached === match },
    ]);
  });
  const due = live && seat !== null && view?.phase === "finished";
  useEffect(() => {
    if (due) void record();
  }, [due]);

  return () => {
    const ticket = tickets.find(code);
    if (ticket) tickets.put({ ...ticket, coached: match });
  };
}
