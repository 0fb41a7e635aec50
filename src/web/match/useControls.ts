import { useMemo, useState } from "react";
import { mayOpen, openingRule } from "../../hangten/layout.js";
import type { Move, Seat, Source } from "../../hangten/move.js";
import { holding, type View } from "../../hangten/view.js";
import { sounds } from "../table/sound.js";
import { shake } from "../table/travel.js";
import { classes } from "../ui/classes.js";
import { pileSpot, placeSpot, spotsOf } from "./journeys.js";

/** What the taps on a table do, and what it should point out. Spots are given by name. */
export interface Controls {
  readonly tapSource: (source: Source) => void;
  readonly tapPlace: (place: number) => void;
  readonly discard: () => void;
  /** There only while a card can be put back. */
  readonly putBack?: () => void;
  readonly open: readonly string[];
  readonly chosen?: string;
  readonly advised?: readonly string[];
}

/** How a spot shows its part in the controls, to the eye and to a screen reader. */
export function looks(spot: string, controls?: Controls): { className: string; notes: string } {
  const marks = [controls?.chosen === spot && "chosen", controls?.advised?.includes(spot) && "advised"].filter(
    (mark) => mark !== false && mark !== undefined,
  );
  return {
    className: classes(!controls?.advised && controls?.open.includes(spot) && "open", ...marks),
    notes: marks.map((mark) => `, ${mark}`).join(""),
  };
}

/** Names a seat's turn, from before it takes a card until it has placed it. */
export const turnKey = ({ hole, turn, turns, phase }: View): string =>
  JSON.stringify([hole, turn, turns, phase === "reveal"]);

/** The view as it would be if the card were taken. Nobody else is told until it is placed, so it can be put back. */
const pickedUp = (view: View, source: Source): View => ({
  ...holding(view, source),
  source,
  last: { seat: view.turn as Seat, move: source },
});

interface Halfway {
  /** The view that this was done on. With any other it has lapsed. */
  readonly on?: View;
  readonly picked?: Source;
  readonly first?: number;
  readonly refusal?: string;
}

/** Turns taps into moves. Gives the view to show, which is ahead of the real one while a card is picked up. */
export function useControls(
  view: View,
  send: (moves: Move[]) => void,
): { shown: View; controls: Controls; refusal?: string } {
  const [halfway, setHalfway] = useState<Halfway>({});
  const { picked, first, refusal } = halfway.on === view ? halfway : ({} as Halfway);
  const shown = useMemo(() => (picked ? pickedUp(view, picked) : view), [view, picked]);
  const seat = view.seat ?? 0;
  const idle = view.legal.length === 0 || view.turn === null;

  const set = (change: Halfway): void => setHalfway({ on: view, ...change });
  const refuse = (spot: string, why: string): void => {
    set({ picked, first, refusal: !idle ? why : view.turn === null ? "This hole is over." : "It is not your turn." });
    sounds.refusal();
    shake(spot);
  };
  const wrongPhase = view.phase === "reveal" ? "First turn up two of your cards." : "First take a card.";
  const finish = (move: Move): void => send(picked ? [picked, move] : [move]);

  const tapSource = (source: Source): void => {
    if (source === picked) set({});
    else if (source === "deck" && view.legal.includes(source)) send([source]);
    else if (view.legal.includes(source)) set({ picked: source });
    else if (view.phase === "place")
      refuse(source, "A card from the deck cannot be put back. Swap it in, or discard it.");
    else refuse(source, view.phase === "draw" ? "There is no card there." : wrongPhase);
  };

  const tapPlace = (place: number): void => {
    if (shown.legal.includes(`swap ${place}`)) finish(`swap ${place}`);
    else if (idle || view.phase !== "reveal") refuse(placeSpot(seat, place), wrongPhase);
    else if (first === undefined || first === place) set({ first: first ? undefined : place });
    else if (mayOpen(view.rules, first, place)) send([`reveal ${Math.min(first, place)} ${Math.max(first, place)}`]);
    else refuse(placeSpot(seat, place), `Choose two cards that ${openingRule(view.rules)}.`);
  };

  const discard = (): void => {
    if (shown.legal.includes("discard")) finish("discard");
    else refuse(pileSpot(seat), view.phase === "draw" ? "You cannot take from your own pile." : wrongPhase);
  };

  const chosen = first === undefined ? undefined : placeSpot(seat, first);
  const open = shown.legal
    .map((move) => spotsOf(move, seat))
    .filter((spots) => !chosen || spots.includes(chosen))
    .flat();
  return {
    shown,
    refusal,
    controls: { tapSource, tapPlace, discard, putBack: picked && (() => set({})), open, chosen },
  };
}
