import type { ReactNode } from "react";
import { formatScore } from "../../cards/words.js";
import { PRESETS, type Rules } from "../../family/rules.js";
import { Figure } from "../table/Figure.js";
import { workedLayout } from "./example.js";
import { cardValues, columnRule, endRule, flipRule, opening, penaltyRule } from "./words.js";

export function FamilyRules({ rules }: { readonly rules: Rules }): ReactNode {
  const { columns, memory, opening: turned } = PRESETS[rules.preset];
  const { cards, sums, total } = workedLayout(rules);
  const opened = cards.map((card, i) =>
    (memory ? i >= columns : i % (columns + 1) === 0 && i <= turned * columns) ? card : null,
  );
  return (
    <>
      <Figure cards={opened} across={columns}>
        You have {cards.length} cards, and want the <b>lowest score</b>.{" "}
        {memory
          ? "Look at your bottom two, once, and remember them: every card stays face down."
          : `Start by turning up ${opening(rules)}.`}
      </Figure>
      <p>
        On your turn, <b>take</b> the top card of the deck or the pile, and <b>swap</b> it for any card of yours, which
        goes on the pile. A card from the deck may be <b>discarded</b> instead. {flipRule(rules)}
      </p>
      <p>
        {memory ? (
          <>
            In place of a turn, one player may <b>knock</b>, and is out.
          </>
        ) : (
          <>
            The first with every card face up is <b>out</b>.
          </>
        )}{" "}
        {endRule(rules)} Every card counts, and the lowest total over all the holes wins. {penaltyRule(rules)}
      </p>
      <h3>The score</h3>
      <p>
        {cardValues(rules)} The rest are their number. {columnRule(rules)}
      </p>
      <Figure cards={cards} across={columns}>
        {sums.map((sum, i) => (
          <span key={i} className="sum">
            Column {i + 1}: {sum}{" "}
          </span>
        ))}
        <b>Score: {formatScore(total)}</b>
      </Figure>
      <h3>If you know Hang Ten</h3>
      <p>
        Here everyone shares one pile, and a card that you take from it must be kept. Kings are free, there are no runs,
        and cards can match only down a column.
      </p>
    </>
  );
}
