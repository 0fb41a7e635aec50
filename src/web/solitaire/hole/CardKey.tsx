import type { ReactNode } from "react";
import { type Card, rankIndex, rankOf, suitOf } from "../../../cards/card.js";
import { Suit } from "../../base/table/Suit.js";
import { classes } from "../../base/ui/classes.js";
import "./card-key.css";

interface Props {
  readonly card: Card | null;
  readonly label: string;
  /** It is the one that is being filled in. */
  readonly current?: boolean;
  /** It has been used. */
  readonly spent?: boolean;
  readonly onTap: () => void;
}

/** A card's corner as a button, for naming the cards of a real deal. */
export function CardKey({ card, label, current, spent, onTap }: Props): ReactNode {
  return (
    <button
      type="button"
      className={classes("card-key", card ? `suit-${suitOf(card)}` : "empty", spent && "spent")}
      aria-label={label}
      aria-current={current}
      onClick={onTap}
    >
      {card && rankIndex(rankOf(card))}
      {card && <Suit suit={suitOf(card)} className="suit" />}
    </button>
  );
}
