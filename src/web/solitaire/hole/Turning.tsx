import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { type Card, DECK } from "../../../cards/card.js";
import { nameOfCard } from "../../base/language/names.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { CardKey } from "./CardKey.js";

interface Props {
  /** The cards that it could be. */
  readonly cards: readonly Card[];
  readonly onTurn: (card: Card) => void;
  readonly onClose: () => void;
}

/** Asks for the next card of a real stock. */
export function Turning({ cards, onTurn, onClose }: Props): ReactNode {
  return (
    <Dialog title={t`Which card did you draw?`} onClose={onClose}>
      <div className="turning">
        {DECK.filter((card) => cards.includes(card)).map((card) => (
          <CardKey key={card} card={card} label={nameOfCard(card)} onTap={() => onTurn(card)} />
        ))}
      </div>
      <p className="soft small">{t`If you tap the wrong one, you can change it.`}</p>
    </Dialog>
  );
}
