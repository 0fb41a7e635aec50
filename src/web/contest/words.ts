import { count, formatScore, ordinal } from "../../cards/words.js";
import { PRESETS } from "../../golf/presets.js";
import type { Standing, Standings } from "../../protocol/contest.js";
import { againstPar } from "../golf/words.js";

const WHEN = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

export const formatTime = (time: number): string => WHEN.format(time);

/** As a leaderboard has it: "−3", "E" for even, "+2". */
export const formatToPar = (toPar: number): string =>
  toPar > 0 ? `+${toPar}` : toPar === 0 ? "E" : formatScore(toPar);

export const isTied = ({ entrants }: Standings, { id, place }: Standing): boolean =>
  entrants.some((other) => other.id !== id && other.place === place);

/** How an entrant stands, as they are told it. */
export function standing(standings: Standings, id: number): string {
  const own = standings.entrants.find((entrant) => entrant.id === id);
  if (!own?.place) return standings.closed ? "You finished no hole." : "You have entered.";
  const { place, toPar, scores } = own;
  const placing = `${isTied(standings, own) ? "joint " : ""}${ordinal(place)} of ${standings.entrants.length}`;
  const score = `${againstPar(toPar, 0)} after ${count(scores.length, "hole")}`;
  return `You ${standings.closed ? "finished" : "are"} ${placing}: ${score}.`;
}

export const terms = ({ holes, rules, closed, closes }: Standings): string =>
  `${count(holes, "hole")} of ${PRESETS[rules].name} · ${closed ? "final results" : `closes ${formatTime(closes)}`}`;
