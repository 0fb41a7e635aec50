import { t } from "@lingui/core/macro";
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import type { Card as CardName } from "../../cards/card.js";
import { Card, Spot } from "../base/table/Card.js";

export interface TileProps {
  readonly name: string;
  readonly blurb: string;
  /** Where the game in progress stands, if there is one. */
  readonly progress?: string;
  readonly cards: readonly (CardName | null)[];
  readonly onPlay: () => void;
  /** Other ways to play it. */
  readonly children: ReactNode;
}

export function GameTile({ name, blurb, progress, cards, onPlay, children }: TileProps): ReactNode {
  return (
    <section className="tile paper" aria-label={name}>
      <button type="button" className="cover" onClick={onPlay}>
        <span className="fan">
          {cards.map((card, i) => (
            <Spot key={i}>
              <Card card={card} />
            </Spot>
          ))}
        </span>
        <b>{name}</b> <span className="blurb soft">{progress ?? blurb}</span>{" "}
        <span className="button primary">
          <Play aria-hidden fill="currentColor" />
          <span>{progress ? t`Continue` : t`Play`}</span>
        </span>
      </button>
      <div className="ways">{children}</div>
    </section>
  );
}
