import { plural, t } from "@lingui/core/macro";
import { memo, type ReactNode, useCallback, useMemo } from "react";
import type { Card as CardName } from "../../../cards/card.js";
import { COLUMN_HEIGHT, DRAW, legalMoves, legalPlays, type Move, PLAYS, type Position } from "../../../golf/rules.js";
import { formatList } from "../../base/language/formats.js";
import { nameOfCard } from "../../base/language/names.js";
import { useSettings } from "../../base/storage/settings.js";
import { Card, Spot } from "../../base/table/Card.js";
import { Pile } from "../../base/table/Pile.js";
import { BoardArea } from "../../base/table/Screen.js";
import { useTravel } from "../../base/table/travel.js";
import { classes } from "../../base/ui/classes.js";
import { journeys, spotOf } from "./journeys.js";
import { Run, runLength } from "./Run.js";
import { foundationName } from "./words.js";
import "./board.css";

const ROWS = Array.from({ length: COLUMN_HEIGHT }, (_, row) => row);

const PLAYABLE = t({ message: "playable", comment: "A screen reader says it after a card's name" });
const ADVISED = t({ message: "advised", comment: "A screen reader says it after the pile that the hint marks" });

/** A pile's name, with the notes that apply. */
const noted = (name: string, ...notes: (string | false | undefined)[]): string =>
  [name, ...notes].filter(Boolean).join(", ");

interface Props {
  /** The hole so far. The last position is shown. */
  readonly positions: readonly Position[];
  /** Without it, the board is only looked at. */
  readonly onMove?: (move: Move) => void;
  /** A line to point out, such as "352" or "d". */
  readonly advice?: string;
  /** Tells its spots from those of another board on the screen. */
  readonly side?: string;
}

export function Board({ positions, onMove, advice = "", side = "" }: Props): ReactNode {
  const between: typeof journeys = useCallback(
    (earlier, later) => journeys(earlier, later).map((way) => ({ ...way, from: side + way.from, to: side + way.to })),
    [side],
  );
  useTravel(positions, between);
  const position = positions[positions.length - 1];
  const { stock } = position;
  const size = stock.length;
  const rings = useSettings((settings) => settings.rings);
  const mustDraw = rings && onMove && legalMoves(position)[0] === DRAW;
  const pile = positions.slice(-3).flatMap(({ foundation }) => foundation ?? []);

  return (
    <BoardArea>
      <div className="golf">
        <div className="tableau">
          {PLAYS.map((move, column) => (
            <Column key={move} {...{ position, column, advice, rings, side }} onTap={onMove && (() => onMove(move))} />
          ))}
        </div>
        <div className="piles">
          <Pile
            className="stock"
            label={noted(plural(size, { one: "Stock: # card", other: "Stock: # cards" }), advice === DRAW && ADVISED)}
            onTap={onMove && (() => onMove(DRAW))}
            dropOn=".foundation"
          >
            {stock.slice(1).map((_, depth) => (
              <Lying key={depth} card={null} />
            ))}
            <Spot name={`${side}stock`} className={classes("well", mustDraw && "open", advice === DRAW && "advised")}>
              {stock.length > 0 && <Card card={null} />}
              <b className="tally">{stock.length}</b>
            </Spot>
          </Pile>
          <Pile className="foundation" label={foundationName(position)}>
            <Spot name={`${side}foundation`} className="well">
              {pile.map((card) => (
                <Card key={card} card={card} />
              ))}
            </Spot>
            {onMove && <Run length={runLength(positions)} />}
          </Pile>
        </div>
      </div>
    </BoardArea>
  );
}

function columnName(column: string, cards: readonly CardName[]): { top: string; under: string } {
  const [card, ...covered] = cards.map(nameOfCard).reverse();
  return {
    top: card ? t`Column ${column}: ${card}` : t`Column ${column}: empty`,
    under: covered.length > 0 ? `. ${t`Under it: ${{ cards: formatList(covered) }}`}` : "",
  };
}

interface ColumnProps {
  readonly position: Position;
  readonly column: number;
  readonly advice: string;
  readonly rings: boolean;
  readonly side: string;
  readonly onTap?: () => void;
}

function Column({ position, column, advice, rings, side, onTap }: ColumnProps): ReactNode {
  const cards = position.columns[column];
  const move = PLAYS[column];
  const playable = rings && onTap && legalPlays(position).includes(move);
  // Where this column's cards come in the advised line, from its exposed card up.
  const turns = [...advice].flatMap((advised, i) => (advised === move ? [i + 1] : []));

  const name = useMemo(() => columnName(move, cards), [move, cards]);
  const label = noted(name.top, playable && PLAYABLE, turns[0] === 1 && ADVISED) + name.under;

  return (
    <Pile className="column" label={label} onTap={onTap} dropOn=".piles">
      {ROWS.map((row) => {
        const depth = cards.length - 1 - row;
        return (
          <Lying
            key={row}
            name={side + spotOf(column, row)}
            card={cards[row]}
            turn={turns[depth]}
            className={classes(
              row === 0 && "well",
              playable && depth === 0 && !advice && "open",
              turns[depth] === 1 && "advised",
            )}
          />
        );
      })}
    </Pile>
  );
}

interface LyingProps {
  readonly name?: string;
  readonly className?: string;
  readonly card?: CardName | null;
  /** When it comes in the advised line. */
  readonly turn?: number;
}

/** A spot for one card. A move changes few of the fifty, and the rest are not drawn again. */
const Lying = memo(function Lying({ name, className, card, turn }: LyingProps): ReactNode {
  return (
    <Spot name={name} className={className}>
      {card !== undefined && <Card key={card} card={card} />}
      {turn && <b className="tally">{turn}</b>}
    </Spot>
  );
});
