import { memo, type ReactNode, useCallback } from "react";
import { type Card as CardName, cardName } from "../../cards/card.js";
import { count } from "../../cards/words.js";
import { COLUMN_HEIGHT, DRAW, legalMoves, legalPlays, type Move, PLAYS, type Position } from "../../golf/rules.js";
import { useSettings } from "../storage/settings.js";
import { Card, Spot } from "../table/Card.js";
import { Pile } from "../table/Pile.js";
import { BoardArea } from "../table/Screen.js";
import { useTravel } from "../table/travel.js";
import { classes } from "../ui/classes.js";
import { journeys, spotOf } from "./journeys.js";
import "./board.css";

const ROWS = Array.from({ length: COLUMN_HEIGHT }, (_, row) => row);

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
  const { stock, foundation } = position;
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
            label={`Stock: ${count(stock.length, "card")}${advice === DRAW ? ", advised" : ""}`}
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
          <Pile className="foundation" label={`Foundation: ${foundation ? cardName(foundation) : "empty"}`}>
            <Spot name={`${side}foundation`} className="well">
              {pile.map((card) => (
                <Card key={card} card={card} />
              ))}
            </Spot>
          </Pile>
        </div>
      </div>
    </BoardArea>
  );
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

  const [exposed = "empty", ...covered] = cards.map(cardName).reverse();
  const notes = [playable && "playable", turns[0] === 1 && "advised"].filter(Boolean);
  const label = `Column ${move}: ${[exposed, ...notes].join(", ")}${covered.length > 0 ? `. Under it: ${covered.join(", ")}` : ""}`;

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
