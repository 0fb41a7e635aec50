import type { ReactNode } from "react";
import { formatScore } from "../../cards/words.js";
import { openingRule, ROW } from "../../hangten/layout.js";
import { PRESETS, type Rules } from "../../hangten/presets.js";
import { GROUP_SCORES } from "../../hangten/score.js";
import { Figure } from "../table/Figure.js";
import { examples, OPENING } from "./examples.js";

/** Every sentence that depends on the preset is worked out from it. */
export function HangTenRules({ rules }: { readonly rules: Rules }): ReactNode {
  const { aligned, freeSevens } = PRESETS[rules];
  return (
    <>
      <Figure cards={OPENING} across={ROW}>
        You have ten cards, and want the <b>lowest score</b>. Start by turning up two that {openingRule(rules)}.
      </Figure>
      <p>
        On your turn, <b>take</b> a card from the deck, the centre, or the top of another player's pile. Then{" "}
        <b>swap</b> it for any card of yours, face up or down, or <b>discard</b> it. What you give up goes on your own
        pile.
      </p>
      <p>
        The first with all ten face up is <b>out</b>. The others have one more turn, and then every card counts. The
        lowest total over all the holes wins.
      </p>
      <h3>The score</h3>
      <p>
        An ace is 1, two to ten are their number, and a jack, queen or king is 10.{freeSevens && " A seven is 0."} Cards
        in a <b>group</b> lose their own value{aligned ? "" : ", wherever they lie"}. A card is in one group at most.
      </p>
      {examples(rules).map(({ kind, cards, across, text }) => (
        <Figure key={kind} cards={cards} across={across}>
          {text}: <b>{formatScore(GROUP_SCORES[kind])}</b>
        </Figure>
      ))}
      <h3>If you know Family Golf</h3>
      <p>
        Here each player has a pile of their own, and you may take from anyone else's. Kings and twos count in full, and
        groups take the place of matched columns.
      </p>
    </>
  );
}
