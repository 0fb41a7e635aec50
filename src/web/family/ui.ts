import type { Family } from "../../family/game.js";
import { PRESETS } from "../../family/rules.js";
import { holding } from "../../family/view.js";
import type { GameUi } from "../match/ui.js";
import { FamilyRules } from "./FamilyRules.js";
import { HouseRules } from "./HouseRules.js";
import { lesson, opening, summary } from "./words.js";

export const FAMILY_UI: GameUi<Family> = {
  upcard: "pile",
  upcards: ({ pile }) => pile,
  holding,
  seen: ({ rules, known }) => (PRESETS[rules.preset].memory ? known : undefined),
  groups: { column: { name: "matched column", band: "match" } },
  opening,
  lesson,
  summary,
  Options: HouseRules,
  Rules: FamilyRules,
  keys: { "1–9": "Your places, row by row", P: "Pick up the pile's card", X: "Discard, or pass", K: "Knock" },
};
