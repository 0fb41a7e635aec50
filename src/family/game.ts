import { type AnyCard, JOKER, parseCard } from "../cards/card.js";
import { accept, type Result, refuse } from "../cards/result.js";
import type { Game } from "../match/game.js";
import { dealHole, type Hole, type HoleRefusal, holeMoves, knownTo, packOf, playHole } from "./hole.js";
import { type Move, parseMove } from "./move.js";
import { DEFAULT_RULES, PRESETS, parseRules, type Rules } from "./rules.js";
import { penalised, score, withPenalty } from "./score.js";
import type { View } from "./view.js";

export interface Family {
  readonly name: "family";
  readonly card: AnyCard;
  readonly rules: Rules;
  readonly move: Move;
  readonly refusal: HoleRefusal;
  readonly hole: Hole;
  readonly view: View;
}

function parseCardOrJoker(text: string, { jokers }: Rules): Result<AnyCard, "unknown-card"> {
  if (!/^(xx|joker|★|🃏)$/iu.test(text.trim())) return parseCard(text);
  return jokers === null
    ? refuse("unknown-card", "These rules have no jokers: see the house rule jokers.")
    : accept(JOKER);
}

const layoutScores = ({ cards, rules }: Family["hole"]): number[] => cards.map((layout) => score(layout, rules).score);

export const FAMILY: Game<Family> = {
  name: "family",
  title: /*i18n*/ "Family Golf",
  players: { min: 2, max: 6 },
  holes: { usual: 9, max: 18 },
  presets: PRESETS,
  defaultRules: DEFAULT_RULES,
  parseRules,
  parseMove,
  parseCard: parseCardOrJoker,
  grid: ({ preset }) => PRESETS[preset],
  score,
  pack: packOf,
  deal: dealHole,
  moves: holeMoves,
  play: playHole,
  scores: (hole) => withPenalty(layoutScores(hole), hole.out, hole.rules),
  penalised: (hole) => penalised(layoutScores(hole), hole.out, hole.rules),
  publicView: ({ pile }) => ({ pile }),
  privateView: (hole, seat) => ({ known: knownTo(hole, seat) }),
};
