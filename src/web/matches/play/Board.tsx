import { plural, t } from "@lingui/core/macro";
import { type CSSProperties, type ReactNode, type RefObject, useLayoutEffect, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { AnyCard } from "../../../cards/card.js";
import { type AnyView, GAMES } from "../../../games.js";
import { historyOf } from "../../../match/history.js";
import type { Layout } from "../../../match/hole.js";
import type { Seat as SeatNumber } from "../../../match/seats.js";
import { nameOfCard } from "../../base/language/names.js";
import { useSettings } from "../../base/storage/settings.js";
import { Card, Spot } from "../../base/table/Card.js";
import { Pile } from "../../base/table/Pile.js";
import { useTravel } from "../../base/table/travel.js";
import { classes } from "../../base/ui/classes.js";
import { useKept } from "../../base/ui/useKept.js";
import { type Arrangement, arrange, type Size } from "./arrange.js";
import { UI } from "./games.js";
import { HAND, journeys, pileSpot } from "./journeys.js";
import { type Lineup, subjectOf } from "./lineup.js";
import { LEVEL_NAMES } from "./names.js";
import { placed, Seat } from "./Seat.js";
import { TABLE_VARIABLES } from "./sizes.js";
import { CloseUp } from "./Turns.js";
import { type Controls, looks, type Marks } from "./useControls.js";
import { turnInBrief } from "./words.js";
import "./board.css";

interface Props {
  readonly view: AnyView;
  readonly lineup: Lineup;
  /** The seat whose layout is large. */
  readonly near: SeatNumber;
  /** The layouts, with the face-down cards that are to be shown. */
  readonly seen?: readonly Layout[];
  /** For each seat: a word for its plate, and something to lay over it. */
  readonly notes?: readonly (string | undefined)[];
  readonly overlays?: readonly ReactNode[];
  readonly marks?: Marks;
  /** Without them, the table is only looked at. */
  readonly controls?: Controls;
  /** The hole's last cards are still being turned. */
  readonly turning?: boolean;
}

/** From this width up, a card's corner can be read without filling it. All the cards of a table go by the smallest. */
const ROOMY = 50;

/** The table of any match, laid out for the room that it has. */
export function Board(props: Props): ReactNode {
  const { game, rules, layouts } = props.view;
  const table = useRef<HTMLDivElement>(null);
  const room = useRoom(table);
  const largeCards = useSettings((settings) => settings.largeCards);
  const leftHanded = useSettings((settings) => settings.leftHanded);
  const { rows, columns } = GAMES[game].grid(rules);
  const [rivals, piles] = [layouts.length - 1, UI[game].pileOf !== undefined];
  const plan = useMemo(
    () => room && arrange({ ...room, rivals, rows, columns, piles, commons: piles ? 4 : 3, largeCards, leftHanded }),
    [room, rivals, rows, columns, piles, largeCards, leftHanded],
  );
  const smallest = plan ? Math.min(plan.rivals[0].card || plan.near.card, plan.commons.card) : 0;
  return (
    <div ref={table} className={classes("table board", smallest >= ROOMY && "roomy", plan?.cramped && "cramped")}>
      {plan && <Seats {...props} plan={plan} />}
    </div>
  );
}

/** An element's size, and the size of the reader's text. */
function useRoom(element: RefObject<HTMLElement | null>): (Size & { rem: number }) | undefined {
  const [room, setRoom] = useState<Size & { rem: number }>();
  useLayoutEffect(() => {
    const table = element.current as HTMLElement;
    const measure = (): void => {
      const { offsetWidth: width, offsetHeight: height } = table;
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setRoom((old) =>
        old?.width === width && old.height === height && old.rem === rem ? old : { width, height, rem },
      );
    };
    measure();
    // At once, so that no frame shows the old layout in the new room.
    const observer = new ResizeObserver(() => flushSync(measure));
    observer.observe(table);
    return () => observer.disconnect();
  }, [element]);
  return room;
}

function Seats({ view, lineup, near, plan, marks, controls, ...extras }: Props & { plan: Arrangement }): ReactNode {
  useTravel(view, journeys);
  const [closeUp, setCloseUp] = useKept<SeatNumber | null>("close-up", null);
  const { game } = view;
  const ui = UI[game];
  const { players } = lineup;
  const recent = historyOf(view).slice(-players.length);

  const seatAt = (seat: SeatNumber): Omit<Parameters<typeof Seat>[0], "shape"> => {
    const { level } = players[seat];
    const turn = recent.find((turn) => turn.seat === seat);
    return {
      ...{ view, seat, player: players[seat], turning: extras.turning },
      ...{ note: extras.notes?.[seat], seen: extras.seen?.[seat] },
      latest: turn ? turnInBrief(turn, lineup) : level ? LEVEL_NAMES[level] : "",
    };
  };
  const stack = (spot: string, props: Omit<StackProps, "spot">): ReactNode => (
    <Stack spot={spot} marks={marks} onTap={controls && (() => controls.tapPile(spot))} {...props} />
  );
  const pileOf = (seat: SeatNumber, caption?: string): ReactNode => {
    const { you, name } = subjectOf(lineup, seat);
    const cards = ui.pileOf?.(view, seat);
    return cards && stack(pileSpot(game, seat), { name: you ? t`Your pile` : t`${name}'s pile`, cards, caption });
  };
  const upcard = stack(ui.upcard, { name: ui.upcardName, caption: ui.upcardName, cards: ui.upcards(view) });
  const { commons } = plan;

  return (
    <div style={{ ...TABLE_VARIABLES, fontSize: plan.text }}>
      <div className="others">
        {plan.rivals.map((shape, i) => {
          const seat = (near + 1 + i) % players.length;
          return (
            <Seat key={seat} {...seatAt(seat)} shape={shape}>
              <button
                type="button"
                className="close-up"
                aria-label={t`Look at ${{ name: players[seat].name }}'s cards`}
                onClick={() => setCloseUp(seat)}
              />
              {pileOf(seat)}
              {extras.overlays?.[seat]}
            </Seat>
          );
        })}
      </div>
      <div className="near">
        <div
          className={classes("commons", commons.across === 2 && !ui.pileOf && "hand-above")}
          style={{ ...placed(commons), fontSize: commons.label, "--w": `${commons.card}px` } as CSSProperties}
        >
          {stack("deck", { name: t`Deck`, caption: t`Deck`, cards: [null, null], size: view.deck })}
          {ui.pileOf && upcard}
          <Stack
            spot={HAND}
            name={t`In hand`}
            caption={
              view.source
                ? view.seat === null || view.seat === view.turn
                  ? t({ message: "Hand", comment: "Under the card that you hold. One short word" })
                  : t({ message: "Theirs", comment: "Under the card that another player holds. One short word" })
                : ""
            }
            cards={view.source ? [view.held] : []}
          />
          {pileOf(near, t({ message: "Discard", context: "under your own pile" })) ?? upcard}
        </div>
        <Seat {...seatAt(near)} shape={plan.near} marks={marks} onTap={controls?.tapPlace}>
          {extras.overlays?.[near]}
        </Seat>
      </div>
      {closeUp !== null && closeUp < players.length && (
        <CloseUp
          view={view}
          lineup={lineup}
          seat={closeUp}
          seen={extras.seen?.[closeUp]}
          onClose={() => setCloseUp(null)}
        />
      )}
    </div>
  );
}

/** A caption of more letters than this would touch its neighbours under the smallest piles. */
const SHORT_WORD = 7;

interface StackProps {
  readonly spot: string;
  readonly name: string;
  readonly caption?: string;
  readonly cards: readonly (AnyCard | null)[];
  /** How many cards it holds, if that is shown in place of them. */
  readonly size?: number;
  readonly marks?: Marks;
  readonly onTap?: () => void;
}

function Stack({ spot, name, caption, cards, size, marks, onTap }: StackProps): ReactNode {
  const [top, under] = [cards.at(-1), cards.at(-2)];
  const { className, notes } = looks(spot, marks);
  const content =
    size !== undefined
      ? plural(size, { one: "# card", other: "# cards" })
      : top
        ? nameOfCard(top)
        : top === null
          ? t`face down`
          : t`empty`;
  return (
    <Pile className={spot === HAND ? "hand" : "heap"} label={`${name}: ${content}${notes}`} onTap={onTap}>
      <Spot name={spot} className={classes(spot !== HAND && "well", className)}>
        {under !== undefined && <Card card={under} />}
        {top !== undefined && <Card card={top} />}
        {size !== undefined && <b className="tally">{size}</b>}
      </Spot>
      {caption !== undefined && (
        <small>{caption.length > SHORT_WORD ? <span className="long">{caption}</span> : caption}</small>
      )}
    </Pile>
  );
}
