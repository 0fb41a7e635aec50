import type { AnyView } from "../../../games.js";
import { historyOf } from "../../../match/history.js";
import type { Layout } from "../../../match/hole.js";
import { useSettings } from "../../base/storage/settings.js";
import { looks } from "../../base/storage/shelves.js";
import { UI } from "./games.js";

/**
 * In a game of memory, a seat's opening look lasts until its player says that they have it. That is no move of the
 * game. Gives the layouts to show in place of the face-up ones, and while the look lasts, what ends it.
 */
export function useLook(
  id: string,
  view: AnyView,
  { practice, unplayed }: { readonly practice?: boolean; readonly unplayed?: boolean },
): { seen?: readonly Layout[]; endLook?: () => void } {
  const ended = looks.use();
  const remember = useSettings((settings) => settings.remember);
  const { seat } = view;
  const seen = UI[view.game].seen?.(view);
  if (!seen || seat === null || view.turn === null) return {};
  if (remember || practice) return { seen };

  const look = `${id}/${view.hole}/${seat}`;
  const begun = view.held !== null && view.turn === seat;
  const played = !unplayed && (begun || historyOf(view).some((turn) => turn.seat === seat));
  const over = played || ended.includes(look);
  if (over || !seen[seat].some(Boolean)) return {};
  return {
    seen: (view.layouts as readonly Layout[]).with(seat, seen[seat]),
    endLook: () => looks.put(look),
  };
}
