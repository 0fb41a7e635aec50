import { type CSSProperties, type ReactNode, type RefObject, useLayoutEffect, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { type AnyCard, cardName } from "../../cards/card.js";
import { count } from "../../cards/words.js";
import { type AnyView, GAMES } from "../../games.js";
import { historyOf } from "../../match/history.js";
import type { Layout } from "../../match/hole.js";
import type { Seat as SeatNumber } from "../../match/seats.js";
import { useSettings } from "../storage/settings.js";
import { Card, Spot } from "../table/Card.js";
import { Pile } from "../table/Pile.js";
import { useTravel } from "../table/travel.js";
import { classes } from "../ui/classes.js";
import { capitalised } from "../ui/fields.js";
import { useKept } from "../ui/useKept.js";
import { type Arrangement, arrange, type Size } from "./arrange.js";
import { type Company, whose } from "./company.js";
import { UI } from "./games.js";
import { HAND, journeys, pileSpot } from "./journeys.js";
import { placed, Seat } from "./Seat.js";
import { CloseUp } from "./Turns.js";
import { type Controls, looks, type Marks } from "./useControls.js";
import { turnInBrief } from "./words.js";
import "./board.css";

interface Props {
  readonly view: AnyView;
  readonly company: Company;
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

function Seats({ view, company, near, plan, marks, controls, ...extras }: Props & { plan: Arrangement }): ReactNode {
  useTravel(view, journeys);
  const [closeUp, setCloseUp] = useKept<SeatNumber | null>("close-up", null);
  const { game } = view;
  const ui = UI[game];
  const { players } = company;
  const recent = historyOf(view).slice(-players.length);

  const seatAt = (seat: SeatNumber): Omit<Parameters<typeof Seat>[0], "look"> => {
    const turn = recent.find((turn) => turn.seat === seat);
    return {
      ...{ view, seat, player: players[seat], turning: extras.turning },
      ...{ note: extras.notes?.[seat], seen: extras.seen?.[seat] },
      latest: turn ? turnInBrief(turn, company) : capitalised(players[seat].level ?? ""),
    };
  };
  const stack = (spot: string, props: Omit<StackProps, "spot">): ReactNode => (
    <Stack spot={spot} marks={marks} onTap={controls && (() => controls.tapPile(spot))} {...props} />
  );
  const pileOf = (seat: SeatNumber, caption?: string): ReactNode =>
    ui.pileOf &&
    stack(pileSpot(game, seat), {
      name: `${capitalised(whose(company, seat))} pile`,
      cards: ui.pileOf(view, seat),
      caption,
    });
  const upcard = stack(ui.upcard, {
    name: capitalised(ui.upcard),
    caption: capitalised(ui.upcard),
    cards: ui.upcards(view),
  });
  const { commons } = plan;

  return (
    <div style={{ fontSize: plan.text }}>
      <div className="others">
        {plan.rivals.map((look, i) => {
          const seat = (near + 1 + i) % players.length;
          return (
            <Seat key={seat} {...seatAt(seat)} look={look}>
              <button
                type="button"
                className="close-up"
                aria-label={`Look at ${whose(company, seat)} cards`}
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
          {stack("deck", { name: "Deck", caption: "Deck", cards: [null, null], size: view.deck })}
          {ui.pileOf && upcard}
          <Stack
            spot={HAND}
            name="In hand"
            caption={view.source ? (view.seat === null || view.seat === view.turn ? "Hand" : "Theirs") : ""}
            cards={view.source ? [view.held] : []}
          />
          {pileOf(near, "Discard") ?? upcard}
        </div>
        <Seat {...seatAt(near)} look={plan.near} marks={marks} onTap={controls?.tapPlace}>
          {extras.overlays?.[near]}
        </Seat>
      </div>
      {closeUp !== null && closeUp < players.length && (
        <CloseUp
          view={view}
          company={company}
          seat={closeUp}
          seen={extras.seen?.[closeUp]}
          onClose={() => setCloseUp(null)}
        />
      )}
    </div>
  );
}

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
  const content = size !== undefined ? count(size, "card") : top ? cardName(top) : top === null ? "face down" : "empty";
  return (
    <Pile className={spot === HAND ? "hand" : "heap"} label={`${name}: ${content}${notes}`} onTap={onTap}>
      <Spot name={spot} className={classes(spot !== HAND && "well", className)}>
        {under !== undefined && <Card card={under} />}
        {top !== undefined && <Card card={top} />}
        {size !== undefined && <b className="tally">{size}</b>}
      </Spot>
      {caption !== undefined && <small>{caption}</small>}
    </Pile>
  );
}
