import type { CSSProperties, ReactNode } from "react";
import { SUITS } from "../../cards/card.js";
import { pick, seededRandom } from "../../cards/random.js";
import { Suit } from "./Suit.js";
import "./confetti.css";

const random = seededRandom(18);
const PIECES = Array.from({ length: 56 }, (_, key) => ({
  key,
  suit: pick(SUITS, random),
  style: {
    left: `${100 * random()}%`,
    width: `${0.8 + random()}rem`,
    fill: pick(["var(--accent)", "var(--accent-lit)", "var(--on-felt)", "#e8674a"], random),
    animationDelay: `${1.4 * random()}s`,
    animationDuration: `${2 + 1.4 * random()}s`,
    "--drift": `${30 * random() - 15}vw`,
    "--spin": `${1080 * random() - 540}deg`,
  } as CSSProperties,
}));

/** A shower of suits, once. */
export function Confetti(): ReactNode {
  return (
    <div className="confetti" aria-hidden="true">
      {PIECES.map(({ key, suit, style }) => (
        <span key={key} style={style}>
          <Suit suit={suit} className="piece" />
        </span>
      ))}
    </div>
  );
}
