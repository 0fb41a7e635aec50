import type { ReactNode } from "react";
import { aRank, rankOf } from "../../cards/card.js";
import { deal } from "../../golf/deal.js";
import { fits, PRESETS, type Rules } from "../../golf/presets.js";
import { PAR } from "../../golf/rules.js";
import { Figure, KeyList } from "../table/Figure.js";
import { Dialog } from "../ui/Dialog.js";
import { capitalised } from "../ui/fields.js";
import { CORNERS, RUN } from "./examples.js";

const KEYS = {
  "1–7": "Play a column",
  D: "Draw",
  U: "Undo",
  R: "Redo",
  H: "Hint",
  M: "Menu",
  Arrows: "Choose a pile",
  Enter: "Play it",
};

/** Every sentence that depends on the preset is worked out from it. */
export function GolfRules({ rules, onClose }: { readonly rules: Rules; readonly onClose: () => void }): ReactNode {
  const { name, openStart } = PRESETS[rules];
  return (
    <Dialog title={`How to play ${name}`} onClose={onClose} wide>
      <p>
        Clear the seven columns onto the <b>foundation</b>. Only the last card of a column can be played.
        {openStart && " The foundation starts empty, and takes any of those cards."}
      </p>
      <Figure cards={RUN}>
        Play a card that is <b>one rank above or below</b> the foundation's top card. Suits do not matter.
      </Figure>
      <Figure cards={[null, "4D"]}>
        Or <b>draw</b> from the stock, at any time. Its {deal(1, rules).stock.length} cards are gone through once.
      </Figure>
      {CORNERS.map((cards) => {
        const [top, rank] = cards.map(rankOf);
        return (
          <Figure key={cards[0]} cards={cards}>
            {capitalised(aRank(rank))} <b>{fits(rules, top, rank) ? "goes" : "does not go"}</b> on {aRank(top)}.
          </Figure>
        );
      })}
      <h3>The score</h3>
      <p>
        Lowest is best, and par is {PAR}. When no move is left, each card in the columns counts one. If you clear them
        you win, and each card left in the stock counts minus one.
      </p>
      <KeyList keys={KEYS} />
    </Dialog>
  );
}
