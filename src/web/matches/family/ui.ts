import { t } from "@lingui/core/macro";
import type { Family } from "../../../family/game.js";
import { PRESETS } from "../../../family/rules.js";
import { holding } from "../../../family/view.js";
import type { GameUi } from "../play/ui.js";
import { FamilyRules } from "./FamilyRules.js";
import { HouseRules } from "./HouseRules.js";
import { drawing, lesson, opening, summary } from "./words.js";

export const FAMILY_UI: GameUi<Family> = {
  upcard: "pile",
  upcardName: t`Pile`,
  upcards: ({ pile }) => pile,
  holding,
  seen: ({ rules, known }) => (PRESETS[rules.preset].memory ? known : undefined),
  groups: {
    column: {
      name: t`Matched column`,
      member: t`in a matched column`,
      band: t({ message: "match", context: "on a card of a matched column", comment: "At most 5 letters" }),
    },
  },
  opening,
  drawing,
  lesson,
  summary,
  Options: HouseRules,
  Rules: FamilyRules,
  keys: { "1–9": t`Your cards, row by row`, P: t`Take a card from the pile`, X: t`Discard, or pass`, K: t`Knock` },
};
