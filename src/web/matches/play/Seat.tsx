import { t } from "@lingui/core/macro";
import { type CSSProperties, memo, type ReactNode, useMemo } from "react";
import { JOKER, rankOf } from "../../../cards/card.js";
import { formatScore } from "../../../cards/words.js";
import { type AnyRules, type AnyView, GAMES, type GameName } from "../../../games.js";
import type { Group } from "../../../match/game.js";
import type { Layout } from "../../../match/hole.js";
import { type Seat as SeatNumber, winners } from "../../../match/seats.js";
import { nameOfCard } from "../../base/language/names.js";
import type { Player } from "../../base/storage/formats.js";
import { BAND_COLOURS, Card, Spot } from "../../base/table/Card.js";
import { Pile } from "../../base/table/Pile.js";
import { classes } from "../../base/ui/classes.js";
import type { Box, SeatShape } from "./arrange.js";
import { Face } from "./Face.js";
import { UI } from "./games.js";
import { placeSpot } from "./journeys.js";
import { CARD_VARIABLES } from "./sizes.js";
import { looks, type Marks } from "./useControls.js";
import "./seat.css";

interface Props extends Pick<CardsProps, "seen" | "marks" | "onTap"> {
  readonly view: AnyView;
  readonly seat: SeatNumber;
  readonly player: Player;
  readonly shape: SeatShape & Box;
  /** Its latest turn, or its level before the first. */
  readonly latest?: string;
  /** Said in place of that, such as "Away". */
  readonly note?: string;
  /** The last cards are still being turned, so the hole's score is not yet told. */
  readonly turning?: boolean;
  /** Its pile, and whatever else lies within the seat. */
  readonly children?: ReactNode;
}

export const placed = ({ left, top, width, height }: Box): CSSProperties => ({ left, top, width, height });

export function Seat({ view, seat, player, shape, latest, note, turning, children, ...cards }: Props): ReactNode {
  const { game, rules, scorecard } = view;
  const layout = view.layouts[seat];
  const showing = useMemo(() => GAMES[game].score(layout, rules).score, [game, layout, rules]);
  const scores = view.turn === null ? scorecard[scorecard.length - 1] : undefined;
  const score = turning || !layout.some(Boolean) ? undefined : (scores?.[seat] ?? showing);
  const hasTotal = scorecard.length > (turning ? 1 : 0);
  const total = view.totals[seat] - ((turning && scores?.[seat]) || 0);
  const told =
    note ?? (score !== undefined && score !== showing ? t`Penalty +${{ points: score - showing }}` : undefined);

  return (
    <section
      className={classes(
        "seat",
        shape.form,
        `plate-${shape.plate}`,
        shape.portrait && "portrait",
        view.turn === seat && "to-move",
        scores && !turning && winners(scores).includes(seat) && "lowest",
        shape.card < 44 && "small-cards",
        shape.card < 26 && "tiny-cards",
      )}
      style={
        {
          ...placed(shape),
          "--w": `${shape.card}px`,
          "--tall": shape.tall,
          "--pile": `${shape.pile}px`,
        } as CSSProperties
      }
      aria-label={t`Seat ${{ number: seat + 1 }}: ${{ name: player.name }}`}
    >
      <Plate
        {...{ player, score, scored: scores !== undefined, latest: told ?? latest, isNote: told !== undefined }}
        {...{ toMove: view.turn === seat, isDealer: view.dealer === seat, isOut: view.out === seat }}
        total={hasTotal ? total : undefined}
      />
      {children}
      {shape.card > 0 && (
        <Cards
          {...{ game, rules, seat, layout, ...cards }}
          latest={view.turn === null ? null : view.turns[seat]?.place}
        />
      )}
    </section>
  );
}

interface PlateProps {
  readonly player: Player;
  /** Each is left out until it is known. */
  readonly score?: number;
  readonly total?: number;
  readonly scored: boolean;
  readonly latest?: string;
  readonly isNote: boolean;
  readonly toMove: boolean;
  readonly isDealer: boolean;
  readonly isOut: boolean;
}

/** It takes plain values, so that a move draws again only the plates that it changes. */
const Plate = memo(function Plate(props: PlateProps): ReactNode {
  const { player, score, total, scored, latest, isNote, toMove, isDealer, isOut } = props;
  return (
    <div className="plate">
      <div className="who">
        <Face {...player} />
        <h2>{player.name}</h2>
        {toMove && <span className="unseen">{t`playing now`}</span>}
        {isDealer && (
          <span className="chip" role="img" aria-label={t`Dealer`} title={t`Dealer`}>
            {t({ message: "D", comment: "One letter or character that marks the dealer" })}
          </span>
        )}
      </div>
      <p className="showing">
        {isOut && (
          <span className="chip out">
            {t({ message: "Done", context: "a player who has finished the hole", comment: "A very short badge" })}
          </span>
        )}
        {score !== undefined && <b>{formatScore(score)}</b>}{" "}
        {score !== undefined && (
          <small className={classes((total !== undefined || isOut) && "unseen")}>
            {scored
              ? t({ message: "this hole", comment: "A small label beside a score" })
              : t({ message: "so far", comment: "A small label beside the score of the face-up cards" })}
          </small>
        )}{" "}
        {total !== undefined && <small className="total">{t`total ${{ score: formatScore(total) }}`}</small>}
      </p>
      <p className={classes("latest", isNote && "note")}>{latest}</p>
    </div>
  );
});

/** Each group takes its rank's colour, or else the next that is free. So it mostly keeps it as others come and go. */
function coloursOf(groups: readonly Group[], layout: Layout): number[] {
  const colours: number[] = [];
  for (const { places } of groups) {
    const card = layout[places[0] - 1];
    let colour = card && card !== JOKER ? rankOf(card) : 0;
    while (colours.includes(colour % BAND_COLOURS)) colour++;
    colours.push(colour % BAND_COLOURS);
  }
  return colours;
}

interface CardsProps {
  readonly game: GameName;
  readonly rules: AnyRules;
  readonly layout: Layout;
  /** The same, with the face-down cards that are to be shown. */
  readonly seen?: Layout;
  /** Given on the table, where journeys and marks find its spots. */
  readonly seat?: SeatNumber;
  /** The place that was last swapped. */
  readonly latest?: number | null;
  readonly marks?: Marks;
  readonly onTap?: (place: number) => void;
}

/** A layout, with its groups. Most moves leave most layouts as they were, so those are not drawn again. */
export const Cards = memo(function Cards(props: CardsProps): ReactNode {
  const { game, rules, layout, seen = layout, seat = -1, latest, marks, onTap } = props;
  const { groups } = useMemo(() => GAMES[game].score(layout, rules), [game, layout, rules]);
  const colours = coloursOf(groups, layout);
  return (
    <div
      className="layout"
      style={{ ...CARD_VARIABLES, "--columns": GAMES[game].grid(rules).columns } as CSSProperties}
    >
      {seen.map((card, i) => {
        const place = i + 1;
        const spot = placeSpot(seat, place);
        const group = groups.findIndex(({ places }) => places.includes(place));
        const words = UI[game].groups[groups[group]?.kind];
        const peeped = card && !layout[i];
        const { className, notes } = looks(spot, marks);
        const parts = [!layout[i] && t`face down`, card && nameOfCard(card), words?.member];
        const label = `${t`Place ${place}`}: ${parts.filter(Boolean).join(", ")}${notes}`;
        return (
          <Pile key={place} label={label} onTap={onTap && (() => onTap(place))}>
            <Spot name={spot} className={classes("well", className, peeped && "seen", latest === place && "new")}>
              <Card card={card} band={words?.band} colour={colours[group]} />
            </Spot>
          </Pile>
        );
      })}
    </div>
  );
});
