import { t } from "@lingui/core/macro";
import type { HangTen } from "../../../hangten/game.js";
import type { Source } from "../../../hangten/move.js";
import { PRESETS, RULES } from "../../../hangten/presets.js";
import { holding } from "../../../hangten/view.js";
import { nameOfPreset } from "../../base/language/names.js";
import { joinSentences } from "../../base/language/say.js";
import { Choice } from "../../base/ui/fields.js";
import type { GameUi } from "../play/ui.js";
import { HangTenRules } from "./HangTenRules.js";
import { drawing, lesson, opening, summary } from "./words.js";

export const HANG_TEN_UI: GameUi<HangTen> = {
  upcard: "centre",
  upcardName: t`Centre`,
  upcards: ({ centre }) => (centre ? [centre] : []),
  pileOf: ({ piles }, seat) => piles[seat],
  holding: (view, source) => holding(view, source as Source),
  // "Three" or "four" on a card would read as its rank.
  groups: {
    pair: {
      name: t`Pair`,
      member: t`in a pair`,
      band: t({ message: "pair", context: "on a card of a group", comment: "At most 5 letters" }),
    },
    three: {
      name: t`Three of a kind`,
      member: t`in three of a kind`,
      band: t({ message: "trio", context: "on a card of a group", comment: "At most 5 letters" }),
    },
    run: {
      name: t({ message: "Run", context: "three cards in order, of one suit" }),
      member: t`in a run`,
      band: t({ message: "run", context: "on a card of a group", comment: "At most 5 letters" }),
    },
    four: {
      name: t`Four of a kind`,
      member: t`in four of a kind`,
      band: t({ message: "quad", context: "on a card of a group", comment: "At most 5 letters" }),
    },
  },
  opening,
  drawing,
  lesson,
  summary,
  Options: ({ rules, onChange }) => (
    <Choice
      label={t`Variant`}
      options={RULES.map((value) => ({ value, name: nameOfPreset(PRESETS[value]) }))}
      value={rules}
      onChange={onChange}
      note={joinSentences(...summary(rules))}
    />
  ),
  Rules: HangTenRules,
  keys: {
    "1–9, 0": t`Your cards, row by row`,
    C: t`Take the centre card`,
    P: t`Take a card from a pile. Press again for the next pile`,
    X: t({ message: "Discard", context: "verb" }),
  },
};
