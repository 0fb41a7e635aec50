import courts from "virtual:courts";
import { memo, type ReactNode } from "react";
import { type AnyCard, JOKER, rankIndex, rankOf, suitOf } from "../../../cards/card.js";
import { classes } from "../ui/classes.js";
import { Jester, Pips, Star, Suit } from "./Suit.js";
import "./quirks.js";
import "./card.css";

export const BAND_COLOURS = 5;

interface Props {
  /** `null` lies face down. */
  readonly card: AnyCard | null;
  /** A few letters on a band at its foot, and which of the colours that has. */
  readonly band?: string;
  readonly colour?: number;
}

/** A card, as wide as `--w`. It is only a picture: the pile that holds it has the name. */
export const Card = memo(function Card({ card, band, colour = 0 }: Props): ReactNode {
  if (!card) return <span className="card back" aria-hidden="true" />;
  return (
    <span
      className={classes("card", card === JOKER ? "joker" : `suit-${suitOf(card)}`, band && `group-${colour}`)}
      aria-hidden="true"
    >
      {faceOf(card)}
      {band && <span className="band">{band}</span>}
    </span>
  );
});

function faceOf(card: AnyCard): ReactNode {
  if (card === JOKER) {
    return (
      <>
        <Star />
        <Jester />
      </>
    );
  }
  const [rank, suit, court] = [rankOf(card), suitOf(card), courts[card]];
  return (
    <>
      <span className={classes("rank", rank === 10 && "ten")}>{rankIndex(rank)}</span>
      <Suit suit={suit} className="suit" />
      {court ? <img src={court} alt="" draggable={false} /> : <Pips suit={suit} rank={rank} />}
      {!court && <Suit suit={suit} className="emblem" />}
    </>
  );
}

/** Where cards lie. Its name is how a journey finds it. */
export function Spot({
  name,
  className,
  children,
}: {
  readonly name?: string;
  readonly className?: string | false;
  readonly children?: ReactNode;
}): ReactNode {
  return (
    <span className={classes("spot", className)} data-spot={name}>
      {children}
    </span>
  );
}
