import type { ReactNode } from "react";
import { type Card as CardName, cardName } from "../../cards/card.js";
import { count } from "../../cards/words.js";
import type { Seat as SeatNumber } from "../../hangten/move.js";
import type { View } from "../../hangten/view.js";
import { whose } from "../hangten/words.js";
import type { Player } from "../storage/formats.js";
import { Card, Spot } from "../table/Card.js";
import { Pile } from "../table/Pile.js";
import { Table } from "../table/Screen.js";
import { useTravel } from "../table/travel.js";
import { classes } from "../ui/classes.js";
import { HAND, journeys, pileSpot } from "./journeys.js";
import { Seat } from "./Seat.js";
import { type Controls, looks } from "./useControls.js";
import "./board.css";

interface Props {
  readonly view: View;
  readonly players: readonly Player[];
  /** The seat whose layout is large. */
  readonly near: SeatNumber;
  readonly notes?: readonly (string | undefined)[];
  /** Without them, the table is only looked at. */
  readonly controls?: Controls;
}

export function Board({ view, players, near, notes, controls }: Props): ReactNode {
  useTravel(view, journeys);
  const seatAt = (seat: SeatNumber): Pick<Parameters<typeof Seat>[0], "view" | "seat" | "player" | "note"> => ({
    view,
    seat,
    player: players[seat],
    note: notes?.[seat],
  });
  const others = players.slice(1).map((_, i) => (near + 1 + i) % players.length);

  return (
    <Table>
      <div className={`hang-ten players-${players.length}`}>
        <div className="others">
          {others.map((seat, i) => (
            <div key={seat} style={{ gridArea: `s${i + 1}` }}>
              <Seat {...seatAt(seat)}>
                <Stack
                  spot={pileSpot(seat)}
                  name={`${whose(players[seat])} pile`}
                  cards={view.piles[seat]}
                  controls={controls}
                  onTap={() => controls?.tapSource(pileSpot(seat))}
                />
              </Seat>
            </div>
          ))}
        </div>
        <div className="near">
          <div className="commons">
            <Stack
              spot="deck"
              name="Deck"
              caption="Deck"
              cards={[null, null]}
              size={view.deck}
              controls={controls}
              onTap={() => controls?.tapSource("deck")}
            />
            <Stack
              spot="centre"
              name="Centre"
              caption="Centre"
              cards={view.centre ? [view.centre] : []}
              controls={controls}
              onTap={() => controls?.tapSource("centre")}
            />
            <Stack
              spot={HAND}
              name="In hand"
              caption={view.source ? (view.seat === null || view.seat === view.turn ? "In hand" : "Their card") : ""}
              cards={view.source ? [view.held] : []}
            />
            <Stack
              spot={pileSpot(near)}
              name={`${whose(players[near])} pile`}
              caption={view.seat === near ? "Your pile" : "Pile"}
              cards={view.piles[near]}
              controls={controls}
              onTap={controls?.discard}
            />
          </div>
          <Seat {...seatAt(near)} controls={controls} />
        </div>
      </div>
    </Table>
  );
}

interface StackProps {
  readonly spot: string;
  readonly name: string;
  readonly caption?: string;
  readonly cards: readonly (CardName | null)[];
  /** How many cards it holds, if that is shown in place of them. */
  readonly size?: number;
  readonly controls?: Controls;
  readonly onTap?: () => void;
}

function Stack({ spot, name, caption, cards, size, controls, onTap }: StackProps): ReactNode {
  const [top, under] = [cards.at(-1), cards.at(-2)];
  const { className, notes } = looks(spot, controls);
  const content = size !== undefined ? count(size, "card") : top ? cardName(top) : top === null ? "face down" : "empty";
  return (
    <Pile className={spot === HAND ? "hand" : "heap"} label={`${name}: ${content}${notes}`} onTap={controls && onTap}>
      <Spot name={spot} className={classes(spot !== HAND && "well", className)}>
        {under !== undefined && <Card card={under} />}
        {top !== undefined && <Card card={top} />}
        {size !== undefined && <b className="tally">{size}</b>}
      </Spot>
      {caption !== undefined && <small>{caption}</small>}
    </Pile>
  );
}
