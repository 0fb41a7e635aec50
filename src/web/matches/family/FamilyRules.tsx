import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { formatScore } from "../../../cards/words.js";
import { PRESETS, type Rules } from "../../../family/rules.js";
import { GAP } from "../../base/language/say.js";
import { Figure } from "../../base/table/Figure.js";
import { workedLayout } from "./example.js";
import { cardValues, columnRule, endRule, flipRule, opening, penaltyRule } from "./words.js";

export function FamilyRules({ rules }: { readonly rules: Rules }): ReactNode {
  const { columns, memory, opening: turned } = PRESETS[rules.preset];
  const { cards, sums, total } = workedLayout(rules);
  const opened = cards.map((card, i) =>
    (memory ? i >= columns : i % (columns + 1) === 0 && i <= turned * columns) ? card : null,
  );
  const count = cards.length;
  return (
    <>
      <Figure cards={opened} across={columns}>
        <Trans>
          You have {count} cards. Try to get the <b>lowest score</b>.
        </Trans>
        {GAP}
        {memory ? t`Look at your bottom two cards once, and remember them. All cards stay face down.` : opening(rules)}
      </Figure>
      <p>
        <Trans>
          On your turn, <b>take</b> the top card of the deck or the pile. <b>Swap</b> it for any of your cards, and put
          that card on the pile. If you took a card from the deck, you can <b>discard</b> it instead.
        </Trans>
        {GAP}
        {flipRule(rules)}
      </p>
      <p>
        {memory ? (
          <Trans>
            To finish, <b>knock</b> instead of taking a card. Only one player can knock.
          </Trans>
        ) : (
          <Trans>
            You <b>finish</b> when all your cards are face up.
          </Trans>
        )}
        {GAP}
        {endRule(rules)}
        {GAP}
        {t`All cards count, even those that are still face down.`}
        {GAP}
        {penaltyRule(rules)}
        {GAP}
        {t`After the last hole, the lowest total wins.`}
      </p>
      <h3>{t`The score`}</h3>
      <p>
        {cardValues(rules)}
        {GAP}
        {t`Every other card counts its number.`}
        {GAP}
        {columnRule(rules)}
      </p>
      <Figure cards={cards} across={columns}>
        {sums.map((sum, i) => (
          <span key={i} className="sum">
            {t`Column ${{ column: i + 1 }}: ${sum}`}{" "}
          </span>
        ))}
        <b>{t`Score: ${{ score: formatScore(total) }}`}</b>
      </Figure>
      <h3>{t`If you know Hang Ten`}</h3>
      <p>
        {t`Here all players share one pile, and you must keep a card that you take from it. Kings count 0 and there are no runs. Cards match only in a column.`}
      </p>
    </>
  );
}
