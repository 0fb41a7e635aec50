import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { RANKS, rankIndex, rankOf } from "../../../cards/card.js";
import { ranksWord } from "../../../cards/names.js";
import type { Position } from "../../../golf/rules.js";
import { say } from "../../base/language/say.js";
import { classes } from "../../base/ui/classes.js";

/** How many of each rank are still in the stock, which anyone who counts cards would know. */
export function Unseen({ stock }: Pick<Position, "stock">): ReactNode {
  return (
    <ul className="ranks-left" aria-label={t`Cards left in the stock`}>
      {RANKS.map((letter, i) => {
        const left = stock.filter((card) => rankOf(card) === i + 1).length;
        return (
          <li key={letter} className={classes(left === 0 && "gone")}>
            <span aria-hidden="true">{rankIndex(i + 1)}</span>
            <span className="unseen">{say(ranksWord(i + 1))}:</span> <b>{left}</b>
          </li>
        );
      })}
    </ul>
  );
}
