import { plural, t } from "@lingui/core/macro";
import { formatScore } from "../../../cards/words.js";
import { PRESETS } from "../../../golf/presets.js";
import type { Standings } from "../../../protocol/contest.js";
import { formatDate } from "../../base/language/formats.js";
import { nameOfPreset } from "../../base/language/names.js";
import { joinSentences } from "../../base/language/say.js";

export const formatTime = (time: number): string =>
  formatDate(time, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/** As a leaderboard has it: "−3", "E" for even, "+2". */
export const formatToPar = (toPar: number): string =>
  toPar > 0 ? `+${toPar}` : toPar === 0 ? "E" : formatScore(toPar);

type Placed = { readonly id: number; readonly place: number | null };

export const isTied = (field: readonly Placed[], { id, place }: Placed): boolean =>
  field.some((other) => other.id !== id && other.place === place);

/** How an entrant stands, as they are told it. */
export function standing(standings: Standings, id: number): string {
  const own = standings.entrants.find((entrant) => entrant.id === id);
  if (!own?.place) return standings.closed ? t`You finished no hole.` : t`You have entered.`;
  const { place, toPar } = own;
  const field = standings.entrants.length;
  const placing = isTied(standings.entrants, own)
    ? t`You share place ${place} of ${field}.`
    : t`You are in place ${place} of ${field}.`;
  const [holes, strokes] = [own.scores.length, Math.abs(toPar)];
  const score =
    toPar === 0
      ? t`You are level with par after ${plural(holes, { one: "# hole", other: "# holes" })}.`
      : toPar < 0
        ? t`You are ${strokes} under par after ${plural(holes, { one: "# hole", other: "# holes" })}.`
        : t`You are ${strokes} over par after ${plural(holes, { one: "# hole", other: "# holes" })}.`;
  return joinSentences(placing, score);
}

export function terms({ holes, rules, closed, closes }: Standings): string {
  const [preset, time] = [nameOfPreset(PRESETS[rules]), formatTime(closes)];
  return `${t`${plural(holes, { one: "# hole", other: "# holes" })} of ${preset}`} · ${closed ? t`final results` : t`closes ${time}`}`;
}
