import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { formatScore } from "../../../cards/words.js";
import { ROW } from "../../../hangten/layout.js";
import type { Rules } from "../../../hangten/presets.js";
import { GROUP_SCORES } from "../../../hangten/score.js";
import { GAP } from "../../base/language/say.js";
import { Figure } from "../../base/table/Figure.js";
import { examples, OPENING } from "./examples.js";
import { opening, placeRule, sevensRule } from "./words.js";

/** Every sentence that depends on the preset is worked out from it. */
export function HangTenRules({ rules }: { readonly rules: Rules }): ReactNode {
  return (
    <>
      <Figure cards={OPENING} across={ROW}>
        <Trans>
          You have ten cards. Try to get the <b>lowest score</b>.
        </Trans>
        {GAP}
        {opening(rules)}
      </Figure>
      <p>
        <Trans>
          On your turn, <b>take</b> a card from the deck, the centre, or the top of another player's pile. Then{" "}
          <b>swap</b> it for any of your cards, or <b>discard</b> it. The card that you do not keep goes on your own
          pile.
        </Trans>
      </p>
      <p>
        <Trans>
          You <b>finish</b> when all your cards are face up.
        </Trans>
        {GAP}
        {t`Then the others get one more turn.`}
        {GAP}
        {t`All cards count, even those that are still face down.`}
        {GAP}
        {t`After the last hole, the lowest total wins.`}
      </p>
      <h3>{t`The score`}</h3>
      <p>
        {t`An ace counts 1, and a jack, queen or king 10.`}
        {GAP}
        {sevensRule(rules)}
        {GAP}
        {t`Every other card counts its number.`}
      </p>
      <p>
        <Trans>
          A <b>group</b> has one score for all its cards. A card can be in only one group.
        </Trans>
        {GAP}
        {placeRule(rules)}
      </p>
      {examples(rules).map(({ kind, cards, across, text }) => (
        <Figure key={kind} cards={cards} across={across}>
          {text}: <b>{formatScore(GROUP_SCORES[kind])}</b>
        </Figure>
      ))}
      <h3>{t`If you know Family Golf`}</h3>
      <p>
        {t`Here each player has their own pile, and you can take from any pile but yours. Kings count 10 and twos count 2. You collect groups, not matched columns.`}
      </p>
    </>
  );
}
