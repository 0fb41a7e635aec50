import { type CSSProperties, memo, type ReactNode, useEffect, useState } from "react";
import { type AnyCard, DECK } from "../../../cards/card.js";
import { pace } from "../storage/settings.js";
import { Card, Spot } from "./Card.js";
import { isMoving } from "./travel.js";
import "./celebration.css";

/** Milliseconds until the result comes, at normal speed. The timings in celebration.css fit inside it. */
const LENGTH = 2400;
const TALL = 1.4;

interface Props {
  /** A win is celebrated when this turns true, and so not again after a reload. */
  readonly won: boolean;
  /** The game's cards. By default, a whole deck. */
  readonly cards?: readonly AnyCard[];
  /** The result, which waits until the cards have been seen. */
  readonly children?: ReactNode;
}

/** A win fills the table with its cards. Any tap or key skips that. Keep it rendered for the whole game. */
export function Celebration({ won, cards = DECK, children }: Props): ReactNode {
  const [stage, setStage] = useState<"playing" | "showing" | "shown" | "still">(won ? "still" : "playing");
  if (won === (stage === "playing")) setStage(won ? (isMoving() ? "showing" : "still") : "playing");

  useEffect(() => {
    if (stage !== "showing") return;
    const listening = new AbortController();
    const end = (): void => setStage("shown");
    const timer = setTimeout(end, LENGTH * pace());
    for (const input of ["click", "keydown"]) addEventListener(input, end, { capture: true, signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [stage]);

  return (
    <div className={`celebration ${stage}`}>
      {(stage === "showing" || stage === "shown") && <Spread cards={cards} />}
      {stage !== "showing" && children}
    </div>
  );
}

/** The cards in rows that fill the screen. They are dealt once, from the foot of the table. */
const Spread = memo(
  function Spread({ cards }: { readonly cards: readonly AnyCard[] }): ReactNode {
    const across = Math.ceil(Math.sqrt((cards.length * TALL * innerWidth) / innerHeight));
    const down = Math.ceil(cards.length / across);
    return (
      <div className="won-cards" aria-hidden="true" style={{ "--across": across, "--down": down } as CSSProperties}>
        {cards.map((card, i) => {
          const row = Math.floor(i / across);
          const inRow = Math.min(across, cards.length - row * across);
          // From −0.5 to 0.5 of the table, with a short last row in the middle.
          const x = ((i % across) + 0.5 - inRow / 2) / across;
          const y = (row + 0.5) / down - 0.5;
          const style = {
            "--x": x,
            "--y": y,
            "--order": i / cards.length,
            "--tilt": `${24 * x + 5 * Math.sin(7 * i)}deg`,
          };
          return (
            <span key={i} style={style as CSSProperties}>
              <Spot>
                <Card card={card} />
              </Spot>
            </span>
          );
        })}
      </div>
    );
  },
  () => true,
);
