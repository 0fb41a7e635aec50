import type { ReactNode } from "react";
import { winners } from "../../hangten/match.js";
import type { View } from "../../hangten/view.js";
import type { Player } from "../storage/formats.js";
import { type Mark, Scorecard } from "../ui/Scorecard.js";

/** Hang Ten has no par, so a hole's lowest score is circled and its highest is boxed. */
const markOf = (score: number, scores: readonly number[]): Mark =>
  score === Math.min(...scores) ? "circle" : score === Math.max(...scores) ? "square" : undefined;

export function MatchCard({ view, players }: { readonly view: View; readonly players: readonly Player[] }): ReactNode {
  const lines = players.map(({ name }, seat) => ({
    name,
    scores: view.scorecard.map((scores) => scores[seat]),
    marks: view.scorecard.map((scores) => markOf(scores[seat], scores)),
    leads: view.scorecard.length > 0 && winners(view.totals).includes(seat),
  }));
  return <Scorecard holes={view.holes} lines={lines} legend={{ circle: "lowest", square: "highest" }} />;
}
