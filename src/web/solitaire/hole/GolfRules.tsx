import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { rankOf } from "../../../cards/card.js";
import { deal } from "../../../golf/deal.js";
import { fits, PRESETS, type Rules } from "../../../golf/presets.js";
import { PAR } from "../../../golf/rules.js";
import { GAP } from "../../base/language/say.js";
import { Figure, KeyList } from "../../base/table/Figure.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { CORNERS, RUN } from "./examples.js";
import { anyOfRanks, presetName } from "./words.js";

const KEYS = {
  "1–7": t`Play from a column`,
  D: t`Draw a card`,
  U: t`Undo`,
  R: t`Redo`,
  H: t`Hint`,
  M: t`Menu`,
  "← ↑ → ↓": t`Choose a pile`,
  [t({ message: "Enter", context: "key on a keyboard" })]: t`Play from that pile`,
};

/** Every sentence that depends on the preset is worked out from it. */
export function GolfRules({ rules, onClose }: { readonly rules: Rules; readonly onClose: () => void }): ReactNode {
  const stock = deal(1, rules).stock.length;
  return (
    <Dialog title={t`How to play ${{ game: presetName(rules) }}`} onClose={onClose} wide>
      <p>
        <Trans>
          Move all the cards from the seven columns to the face-up pile, the <b>foundation</b>. You can only play the
          last card of a column.
        </Trans>
        {GAP}
        {PRESETS[rules].openStart && t`The foundation starts empty, so you can start with any column.`}
      </p>
      <Figure cards={RUN}>
        <Trans>
          Play a card that is <b>one higher or one lower</b> than the top card of the foundation. Suits do not matter.
        </Trans>
      </Figure>
      <Figure cards={[null, "4D"]}>
        <Trans>
          You can always <b>draw</b> from the face-down pile, the stock. You go through its {stock} cards only once.
        </Trans>
      </Figure>
      {CORNERS.map((cards) => {
        const [under, over] = cards.map(rankOf);
        const [aRank, anotherRank] = [anyOfRanks([over]), anyOfRanks([under])];
        return (
          <Figure key={cards[0]} cards={cards}>
            {fits(rules, under, over) ? (
              <Trans>
                You <b>can</b> play {aRank} on {anotherRank}.
              </Trans>
            ) : (
              <Trans>
                You <b>cannot</b> play {aRank} on {anotherRank}.
              </Trans>
            )}
          </Figure>
        );
      })}
      <h3>{t`The score`}</h3>
      <p>
        {t`One game is called a hole. A low score is good: try to score less than ${{ par: PAR }}, which is called par.`}
        {GAP}
        {t`When you have no more moves, each card in the columns is 1 point. If you clear the columns, you win, and each card left in the stock is −1 point.`}
      </p>
      <KeyList keys={KEYS} />
    </Dialog>
  );
}
