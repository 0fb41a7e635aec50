import type { ReactNode } from "react";
import { type Card, cardName } from "../../cards/card.js";
import { Dialog } from "../ui/Dialog.js";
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
    <Dialog title="Which card did you turn?" onClose={onClose}>
      <div className="turning">
        {cards.map((card) => (
          <CardKey key={card} card={card} label={cardName(card)} onTap={() => onTurn(card)} />
        ))}
      </div>
      <p className="soft small">If you tap the wrong one, Undo takes it back.</p>
    </Dialog>
  );
}
