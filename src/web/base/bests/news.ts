import { t } from "@lingui/core/macro";
import type { Summary } from "../storage/database.js";
import { bestsOfLast } from "./bests.js";
import { milestonesOf } from "./milestones.js";

/** More lines than this would crowd a result. */
const MOST = 2;

/** The bests and milestones that one game brought. It is compared with earlier games only, so its news never changes. */
export function newsOf(id: string, played: readonly Summary[]): string[] {
  const games = played.slice(0, played.findIndex((game) => game.id === id) + 1);
  const last = games.at(-1);
  if (!last) return [];
  const milestones = milestonesOf(last.game, games)
    .filter(({ game }) => game === last)
    .map(({ name }) => t`New milestone: ${name}`);
  return [...bestsOfLast(games), ...milestones.reverse()].slice(0, MOST);
}
