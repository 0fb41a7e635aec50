import { t } from "@lingui/core/macro";
import { type CSSProperties, type ReactNode, useState } from "react";
import {
  type AnyCard,
  type Card as CardName,
  formatCard,
  JOKER,
  RANKS,
  rankIndex,
  SUITS,
} from "../../../cards/card.js";
import { rankWord } from "../../../cards/names.js";
import { formatScore } from "../../../cards/words.js";
import { GAMES } from "../../../games.js";
import { nameOfCard } from "../../base/language/names.js";
import { say } from "../../base/language/say.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { useKept } from "../../base/ui/useKept.js";
import { UI } from "../play/games.js";
import { placeSpot } from "../play/journeys.js";
import { Cards } from "../play/Seat.js";
import type { Terms } from "./pad.js";

const SUIT_NAMES = { C: t`Clubs`, D: t`Diamonds`, H: t`Hearts`, S: t`Spades` };

interface Props {
  readonly terms: Terms;
  readonly title: string;
  /** Cards to correct, if there are any. */
  readonly initial: readonly AnyCard[] | string;
  readonly onDone: (cards: AnyCard[]) => void;
  readonly onClose: () => void;
}

/** A layout is tapped in place by place, and scored as it grows. */
export function LayoutForm({ terms: { game: name, rules }, title, initial, onDone, onClose }: Props): ReactNode {
  const game = GAMES[name];
  const { rows, columns } = game.grid(rules);
  const empty = Array<AnyCard | null>(rows * columns).fill(null);
  const [layout, setLayout] = useKept("layout", typeof initial === "string" ? empty : [...initial]);
  const [place, setPlace] = useState(Math.max(0, layout.indexOf(null)));
  /** A rank that waits for its suit. Only a run needs one. */
  const [rank, setRank] = useState<string>();
  const kinds = UI[name].groups;
  const needsSuit = "run" in kinds;
  const { score, groups } = game.score(layout, rules);
  const cards = layout.filter((card) => card !== null);

  function put(card: AnyCard): void {
    const next = layout.with(place, card);
    setLayout(next);
    setRank(undefined);
    setPlace(next.includes(null) ? next.indexOf(null) : place);
  }
  const pick = (rank: string): void => (needsSuit ? setRank(rank) : put(`${rank}${SUITS[place % 4]}` as CardName));
  const told = groups.map(({ kind, score }) => `${kinds[kind].name}: ${formatScore(score)} · `);

  return (
    <Dialog title={title} onClose={onClose}>
      <div className="felt spread tapped" style={{ "--rows": rows } as CSSProperties}>
        <Cards
          game={name}
          rules={rules}
          layout={layout}
          seat={0}
          marks={{ chosen: [placeSpot(0, place + 1)] }}
          onTap={(place) => setPlace(place - 1)}
        />
      </div>
      <p role="status" className="small">
        {cards.length > 0
          ? told
          : needsSuit
            ? t`Tap the rank and the suit of each card, row by row.`
            : t`Tap the rank of each card, row by row. Suits do not matter.`}
        {cards.length > 0 && <b>{t`Score: ${{ score: formatScore(score) }}`}</b>}
      </p>
      <div className="keypad">
        {RANKS.map((letter, i) => (
          <button
            key={letter}
            type="button"
            aria-label={say(rankWord(i + 1))}
            aria-pressed={needsSuit ? letter === rank : undefined}
            onClick={() => pick(letter)}
          >
            {rankIndex(i + 1)}
          </button>
        ))}
        {game.parseCard(JOKER, rules).ok && (
          <button type="button" aria-label={nameOfCard(JOKER)} onClick={() => put(JOKER)}>
            {formatCard(JOKER)}
          </button>
        )}
      </div>
      {needsSuit && (
        <div className="keypad suits">
          {SUITS.map((suit) => (
            <button
              key={suit}
              type="button"
              className={suit === "D" || suit === "H" ? "error" : undefined}
              aria-label={SUIT_NAMES[suit]}
              aria-disabled={!rank}
              onClick={() => rank && put(`${rank}${suit}` as CardName)}
            >
              {formatCard(`A${suit}`).slice(1)}
            </button>
          ))}
        </div>
      )}
      <div className="actions">
        <Button kind="primary" disabled={cards.length < layout.length} onClick={() => onDone(cards)}>
          {t`Done`}
        </Button>
      </div>
    </Dialog>
  );
}
