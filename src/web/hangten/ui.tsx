import { formatScore } from "../../cards/words.js";
import type { HangTen } from "../../hangten/game.js";
import { openingRule } from "../../hangten/layout.js";
import type { Source } from "../../hangten/move.js";
import { PRESETS, RULES, type Rules } from "../../hangten/presets.js";
import { GROUP_SCORES } from "../../hangten/score.js";
import { holding, type View } from "../../hangten/view.js";
import { faceDown } from "../../match/hole.js";
import type { GameUi } from "../match/ui.js";
import { Choice, named } from "../ui/fields.js";
import { HangTenRules } from "./HangTenRules.js";

const opening = (rules: Rules): string => `two cards that ${openingRule(rules)}`;

function summary(rules: Rules): string[] {
  const { aligned, threes, freeSevens } = PRESETS[rules];
  return [
    aligned ? "A group's cards must lie together." : "A group's cards may lie anywhere.",
    threes ? "Pairs, threes, runs and fours count." : "Only pairs and fours count.",
    ...(freeSevens ? ["Sevens are free."] : []),
  ];
}

function lesson({ phase, rules, layouts, seat, out }: View, turns: number): string | undefined {
  const hidden = faceDown(layouts[seat ?? 0]);
  if (phase === "reveal") return `The lowest ten cards win. Turn up two that ${openingRule(rules)}.`;
  if (out !== null) return phase === "draw" ? "After this turn, every card counts." : undefined;
  if (turns === 0) {
    return phase === "draw"
      ? "Take one card: from the deck, the centre or another player's pile."
      : "Swap it for any card, or throw it on your pile. Even a high card may find a pair.";
  }
  if (phase === "place") return undefined;
  if (hidden >= 7) return "An ace counts 1 and a picture 10, but a pair counts nothing. Take a card.";
  if (hidden >= 5) return `Four of a rank score ${formatScore(GROUP_SCORES.four)}, so watch the piles for your ranks.`;
  if (hidden === 1) return "Turn up your last card to go out. The others then get one more turn.";
  return undefined;
}

export const HANG_TEN_UI: GameUi<HangTen> = {
  upcard: "centre",
  upcards: ({ centre }) => (centre ? [centre] : []),
  pileOf: ({ piles }, seat) => piles[seat],
  holding: (view, source) => holding(view, source as Source),
  // "Three" or "four" on a card would read as its rank.
  groups: {
    pair: { name: "pair", band: "pair" },
    three: { name: "three", band: "trio" },
    run: { name: "run", band: "run" },
    four: { name: "four", band: "quad" },
  },
  opening,
  lesson,
  summary,
  Options: ({ rules, onChange }) => (
    <Choice label="Preset" options={named(RULES)} value={rules} onChange={onChange} note={summary(rules).join(" ")} />
  ),
  Rules: HangTenRules,
  keys: {
    "1–9, 0": "Your ten places",
    C: "Pick up the centre card",
    P: "Pick up each pile's card in turn",
    X: "Discard",
  },
};
