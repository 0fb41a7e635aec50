import { t } from "@lingui/core/macro";
import { useMemo, useState } from "react";
import type { AnyMove, AnyView } from "../../../games.js";
import { splitMove } from "../../../match/move.js";
import type { Seat } from "../../../match/seats.js";
import { joinSentences } from "../../base/language/say.js";
import { sounds } from "../../base/table/sound.js";
import { setOut, shake } from "../../base/table/travel.js";
import { classes } from "../../base/ui/classes.js";
import { UI } from "./games.js";
import { HAND, pileSpot, placeSpot, spotsOf } from "./journeys.js";

/** What a table should point out, by the names of its spots. */
export interface Marks {
  readonly open?: readonly string[];
  readonly chosen?: readonly string[];
  readonly advised?: readonly string[];
}

/** What the taps on a table do. */
export interface Controls {
  readonly tapPile: (spot: string) => void;
  readonly tapPlace: (place: number) => void;
  readonly discard: () => void;
  /** There only while a card can be put back. */
  readonly putBack?: () => void;
}

const MARK_NAMES = {
  chosen: t({ message: "chosen", comment: "Read out after a card that the player has tapped" }),
  advised: t({ message: "advised", comment: "Read out after a card that a hint points to" }),
};

/** How a spot shows its marks, to the eye and to a screen reader. */
export function looks(spot: string, marks: Marks = {}): { className: string; notes: string } {
  // A card that is chosen needs no more advice: another tap would put it back.
  const told = (["chosen", "advised"] as const).filter((mark) => marks[mark]?.includes(spot)).slice(0, 1);
  return {
    className: classes(!marks.advised && marks.open?.includes(spot) && "open", ...told),
    notes: told.map((mark) => `, ${MARK_NAMES[mark]}`).join(""),
  };
}

/** Names a seat's turn, from before it takes a card until it has placed it. */
export const turnKey = ({ hole, turn, history, phase }: AnyView): string =>
  [hole, turn, history.length, phase === "reveal"].join();

/** The view as it would be if the card were taken. Nobody else is told until it is placed, so it can be put back. */
const pickedUp = (view: AnyView, source: AnyMove): AnyView =>
  ({ ...UI[view.game].holding(view, source), source, last: { seat: view.turn as Seat, move: source } }) as AnyView;

const NONE: readonly number[] = [];

const turnsUp = (move: AnyMove, places: readonly number[]): boolean =>
  places.every((place) => splitMove(move).includes(place));

interface Halfway {
  /** The view that this was done on. With any other it has lapsed. */
  readonly on?: AnyView;
  readonly picked?: AnyMove;
  /** The places of an opening, until it is whole. */
  readonly chosen?: readonly number[];
  readonly refusal?: string;
}

/**
 * Turns taps into the view's legal moves. Gives the view to show, which is ahead of the real one while a card is
 * picked up. `choosing` is the same, but its only openings are those with the cards chosen so far. While `wait` is given, it answers every tap.
 * A card sets out ahead of a move only if the match is `local`: a server may be slow to answer, or refuse.
 */
export function useControls(
  view: AnyView,
  send: (moves: AnyMove[]) => void,
  wait?: string,
  local = false,
): { shown: AnyView; choosing: AnyView; controls: Controls; marks: Marks; refusal?: string } {
  const [halfway, setHalfway] = useState<Halfway>({});
  const { picked, chosen = NONE, refusal } = halfway.on === view ? halfway : ({} as Halfway);
  const shown = useMemo(() => (picked ? pickedUp(view, picked) : view), [view, picked]);
  const choosing = useMemo(
    () =>
      chosen.length > 0 ? ({ ...shown, legal: shown.legal.filter((move) => turnsUp(move, chosen)) } as AnyView) : shown,
    [shown, chosen],
  );
  const { game, phase, rules } = view;
  const seat = view.seat ?? 0;
  const legalOf = (view: AnyView): readonly AnyMove[] => (wait || view.turn === null ? [] : view.legal);
  const legal = (move: string, on = shown): AnyMove | undefined => legalOf(on).find((one) => one === move);

  const set = (change: Halfway): void => setHalfway({ on: view, ...change });
  const refuse = (spot: string, why: string): void => {
    const idle =
      view.turn === null ? t`This hole is over.` : legalOf(view).length === 0 ? t`It is not your turn.` : undefined;
    set({ picked, chosen, refusal: wait ? undefined : (idle ?? why) });
    sounds.refusal();
    shake(spot);
  };
  const opening = UI[game].opening(rules);
  const first =
    phase === "reveal" ? opening : phase === "flip" ? t`First turn up a face-down card.` : t`First take a card.`;
  const finish = (move: AnyMove): void => {
    if (local && shown.source) setOut({ from: HAND, to: spotsOf(game, move, seat)[0] });
    send(picked ? [picked, move] : [move]);
  };
  const take = (source: AnyMove): void => {
    if (local || source !== "deck") setOut({ from: source, to: HAND, turns: source === "deck" });
    if (source === "deck") send([source]);
    else set({ picked: source });
  };

  const discard = (): void => {
    if (legal("discard")) finish("discard");
    else
      refuse(
        pileSpot(game, seat),
        shown.held ? t`You must keep a card from the pile. Swap it for one of your cards.` : first,
      );
  };

  const tapPile = (spot: string): void => {
    const source = legal(spot, view);
    if (spot === picked) set({});
    else if (source) take(source);
    else if (spot === pileSpot(game, seat))
      shown.phase === "draw" ? refuse(spot, t`You cannot take a card from your own pile.`) : discard();
    else if (phase === "place")
      refuse(
        spot,
        view.source === "deck"
          ? t`You cannot put back a card from the deck. Play it first.`
          : t`You cannot put this card back. Play it first.`,
      );
    else refuse(spot, phase === "draw" ? t`There is no card there.` : first);
  };

  /** The openings that turn up all of these places. */
  const openings = (places: readonly number[]): AnyMove[] =>
    legalOf(view).filter((move) => phase === "reveal" && turnsUp(move, places));

  const tapPlace = (place: number): void => {
    const move = legal(`swap ${place}`) ?? legal(`flip ${place}`);
    const places = [...chosen, place];
    const [reveal] = openings(places);
    if (move) finish(move);
    else if (chosen.includes(place)) set({ chosen: chosen.filter((other) => other !== place) });
    else if (!reveal)
      refuse(
        placeSpot(seat, place),
        phase === "reveal" ? joinSentences(t`You cannot choose that card.`, opening) : first,
      );
    else if (splitMove(reveal).length > places.length + 1) set({ chosen: places });
    else send([reveal]);
  };

  return {
    shown,
    choosing,
    refusal,
    controls: { tapPile, tapPlace, discard, putBack: picked && (() => set({})) },
    marks: {
      open: (phase === "reveal" ? openings(chosen) : legalOf(shown)).flatMap((move) => spotsOf(game, move, seat)),
      chosen: chosen.map((place) => placeSpot(seat, place)),
    },
  };
}
