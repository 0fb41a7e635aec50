import { type Card, parseCard } from "../cards/card.js";
import type { Game } from "../match/game.js";
import { dealHole, type Hole, type HoleRefusal, holeMoves, PACK, playHole } from "./hole.js";
import { ROW } from "./layout.js";
import { type Move, parseMove } from "./move.js";
import { DEFAULT_RULES, PRESETS, parseRules, type Rules } from "./presets.js";
import { score } from "./score.js";
import type { View } from "./view.js";

export interface HangTen {
  readonly name: "hangten";
  readonly card: Card;
  readonly rules: Rules;
  readonly move: Move;
  readonly refusal: HoleRefusal;
  readonly hole: Hole;
  readonly view: View;
}

export const HANG_TEN: Game<HangTen> = {
  name: "hangten",
  title: /*i18n*/ "Hang Ten",
  players: { min: 4, max: 6 },
  holes: { usual: 10, max: 10 },
  presets: PRESETS,
  defaultRules: DEFAULT_RULES,
  parseRules,
  parseMove,
  parseCard,
  grid: () => ({ rows: 2, columns: ROW }),
  score,
  pack: () => PACK,
  deal: dealHole,
  moves: holeMoves,
  play: playHole,
  scores: ({ cards, rules }) => cards.map((layout) => score(layout, rules).score),
  publicView: ({ piles, centre }) => ({ piles, centre }),
};
