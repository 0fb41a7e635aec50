import { useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { Recap, Table } from "../../../protocol/table.js";
import { useLooking, useVisible } from "./looking.js";
import { MINUTE } from "./timeLeft.js";
import type { Room } from "./useRoom.js";

/** What a player who has come back to a table is owed. */
export interface Return {
  /** What they missed, until they dismiss it. */
  readonly missed?: Recap;
  readonly dismiss: () => void;
  /** They have made no move of their own in this hole, whatever a computer has played for them. */
  readonly unplayed: boolean;
}

/** Tells one hole at a table from every other. */
export const holeId = ({ match, view }: Pick<Table, "match" | "view">): string => `${match}/${view?.hole}`;

/** Asks what happened whenever the player comes back: to the page, to the tab or to the network. */
export function useRecap({ keys, table, down, askQuietly }: Room): Return {
  const slow = table.settings.slow !== null;
  const [looking, visible] = [useLooking(), useVisible()];
  // Someone at a live table may watch it for minutes and touch nothing.
  const present = (slow ? looking : visible) && !down;
  const seated = table.seat !== null;
  const [recap, setRecap] = useState<Recap & { readonly match: number }>();
  const [unplayedHole, setUnplayedHole] = useState<string>();
  const [caughtUp, setCaughtUp] = useState(false);
  const missed = seated && recap?.match === table.match ? recap : undefined;

  /** The `seq` of the last table that the player saw. It is stored only now and then, as each write is synced. */
  const seen = useRef(0);
  const following = present && caughtUp && !missed;
  if (following) seen.current = table.seq;
  const scored = table.view?.turn === null;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the end of a hole is stored at once, or it might be shown again
  useLayoutEffect(() => {
    if (!following) return;
    const store = (): void => keys.amend({ seen: seen.current, seenAt: Date.now() });
    store();
    return store;
  }, [following, scored, keys]);

  const take = useEffectEvent((answer: Recap): void => {
    const { seenAt = Date.now(), guided } = keys.place ?? {};
    const stoodIn = answer.turns.filter(({ seat, standIn }) => standIn && seat === table.seat);
    // After a short gap at a live table, each seat already shows its latest turn.
    const longGap = slow || Date.now() - seenAt > MINUTE;
    const worthTelling = answer.holes.length > 0 || stoodIn.length > 0 || (longGap && answer.turns.length > 0);
    setRecap(worthTelling ? { ...answer, match: table.match } : undefined);
    setUnplayedHole(answer.moved ? undefined : holeId(table));
    // A guide whose hole a computer finished goes on in this one.
    if (stoodIn.some(({ hole }) => guided === `${table.match}/${hole}`)) keys.amend({ guided: holeId(table) });
  });
  const inMatch = useEffectEvent(() => table.view !== null);
  // A layout effect, since a hidden page may be frozen before it paints.
  useLayoutEffect(() => {
    setCaughtUp(present && !(seated && inMatch()));
    if (!present || !seated || !inMatch()) return;
    let wanted = true;
    void askQuietly("recap", { after: Math.max(seen.current, keys.place?.seen ?? 0) }).then((answer) => {
      if (!wanted) return;
      if (answer.ok) take(answer);
      setCaughtUp(true);
    });
    return () => {
      wanted = false;
    };
  }, [present, seated, keys, askQuietly]);

  return { missed, dismiss: () => setRecap(undefined), unplayed: unplayedHole === holeId(table) };
}
