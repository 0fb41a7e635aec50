import { memo, type ReactNode, useMemo } from "react";
import { type Card as CardName, cardName, rankOf } from "../../cards/card.js";
import { formatScore } from "../../cards/words.js";
import { type Layout, PLACES } from "../../hangten/layout.js";
import type { Seat as SeatNumber } from "../../hangten/move.js";
import { type Group, score } from "../../hangten/score.js";
import type { View } from "../../hangten/view.js";
import { turnInBrief } from "../hangten/words.js";
import type { Player } from "../storage/formats.js";
import { BAND_COLOURS, Card, Spot } from "../table/Card.js";
import { Pile } from "../table/Pile.js";
import { classes } from "../ui/classes.js";
import { capitalised } from "../ui/fields.js";
import { Face } from "./Face.js";
import { placeSpot } from "./journeys.js";
import { type Controls, looks } from "./useControls.js";
import "./seat.css";

interface Props {
  readonly view: View;
  readonly seat: SeatNumber;
  readonly player: Player;
  /** Said in place of the seat's latest turn, such as "Away". */
  readonly note?: string;
  /** Given for the layout that can be tapped. */
  readonly controls?: Controls;
  /** Its pile, if that lies within the seat. */
  readonly children?: ReactNode;
}

/** "Three" or "four" on a card would read as its rank. */
const BANDS: Readonly<Record<Group["kind"], string>> = { pair: "pair", three: "trio", run: "run", four: "quad" };

/** Each group takes its rank's colour, or else the next that is free. So it mostly keeps it as others come and go. */
function coloursOf(groups: readonly Group[], layout: Layout): number[] {
  const colours: number[] = [];
  for (const { places } of groups) {
    let colour = rankOf(layout[places[0] - 1] as CardName);
    while (colours.includes(colour % BAND_COLOURS)) colour++;
    colours.push(colour % BAND_COLOURS);
  }
  return colours;
}

export function Seat({ view, seat, player, note, controls, children }: Props): ReactNode {
  const layout = view.layouts[seat];
  const scoring = useMemo(() => score(layout, view.rules), [layout, view.rules]);
  const turn = view.turns[seat];
  const level = player.level ? capitalised(player.level) : "";

  return (
    <section
      className={classes("seat", view.turn === seat && "to-move")}
      aria-label={`Seat ${seat + 1}: ${player.name}`}
    >
      <div className="plate">
        <Face {...player} />
        <h2>{player.name}</h2>
        {view.turn === seat && <span className="unseen">to move</span>}
        {view.dealer === seat && (
          <span className="chip" role="img" aria-label="dealer" title="Dealer">
            D
          </span>
        )}
        {view.out === seat && <span className="chip out">Out</span>}
      </div>
      <p className="showing">
        <span className="unseen">Showing </span>
        <b>{formatScore(scoring.score)}</b>
        {view.scorecard.length > 0 && <small> · total {formatScore(view.totals[seat])}</small>}
      </p>
      <p className={classes("latest", note && "note")}>{note ?? (turn ? turnInBrief(turn) : level)}</p>
      {children}
      <Cards
        seat={seat}
        layout={layout}
        groups={scoring.groups}
        latest={view.turn === null ? null : turn?.place}
        controls={controls}
      />
    </section>
  );
}

interface CardsProps extends Pick<Props, "seat" | "controls"> {
  readonly layout: Layout;
  readonly groups: readonly Group[];
  /** The place that was last swapped. */
  readonly latest?: number | null;
}

/** Most moves leave most layouts as they were, so those are not drawn again. */
const Cards = memo(function Cards({ seat, layout, groups, latest, controls }: CardsProps): ReactNode {
  const colours = coloursOf(groups, layout);
  return (
    <div className="layout">
      {PLACES.map((place) => {
        const card = layout[place - 1];
        const spot = placeSpot(seat, place);
        const group = groups.find(({ places }) => places.includes(place));
        const { className, notes } = looks(spot, controls);
        const label = `Place ${place}: ${card ? cardName(card) : "face down"}${group ? `, in a ${group.kind}` : ""}${notes}`;
        return (
          <Pile key={place} label={label} onTap={controls && (() => controls.tapPlace(place))}>
            <Spot name={spot} className={classes("well", className, latest === place && "new")}>
              <Card card={card} band={group && BANDS[group.kind]} colour={group && colours[groups.indexOf(group)]} />
            </Spot>
          </Pile>
        );
      })}
    </div>
  );
});
