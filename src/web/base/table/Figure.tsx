import { t } from "@lingui/core/macro";
import type { CSSProperties, ReactNode } from "react";
import type { AnyCard } from "../../../cards/card.js";
import { formatList } from "../language/formats.js";
import { nameOfCard } from "../language/names.js";
import { Card, Spot } from "./Card.js";
import "./figure.css";

interface Props {
  readonly cards: readonly (AnyCard | null)[];
  /** Cards in a row. By default they are all in one. */
  readonly across?: number;
  readonly children: ReactNode;
}

/** A few cards that illustrate a rule. */
export function Figure({ cards, across = cards.length, children }: Props): ReactNode {
  return (
    <figure className="figure" style={{ "--across": across } as CSSProperties}>
      <div
        className="felt"
        role="img"
        aria-label={formatList(cards.map((card) => (card ? nameOfCard(card) : t`face down`)))}
      >
        {cards.map((card, i) => (
          <Spot key={i}>
            <Card card={card} />
          </Spot>
        ))}
      </div>
      <figcaption>{children}</figcaption>
    </figure>
  );
}

/** The keys of a game, for those who have a keyboard. */
export function KeyList({ keys }: { readonly keys: Readonly<Record<string, string>> }): ReactNode {
  return (
    <section className="keys stack">
      <h3>{t`Keyboard`}</h3>
      <dl>
        {Object.entries(keys).map(([key, action]) => (
          <div key={action}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
