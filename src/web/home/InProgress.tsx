import {
  ArrowDown,
  CalendarDays,
  ClipboardList,
  Flag,
  Globe,
  Layers,
  type LucideIcon,
  Trophy,
  Users,
  X,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { allOf, count } from "../../cards/words.js";
import { GAMES } from "../../games.js";
import { PRESETS } from "../../golf/presets.js";
import { ROUND_HOLES } from "../../golf/round.js";
import { cardsLeft } from "../../golf/rules.js";
import { formatCode } from "../../protocol/code.js";
import { formatDay } from "../daily/days.js";
import { dealName } from "../golf/dealt.js";
import { positionOf } from "../golf/game.js";
import { progressOf } from "../match/local.js";
import { paths } from "../paths.js";
import type { GolfGame, Player } from "../storage/formats.js";
import type { Shelf } from "../storage/shelf.js";
import { dailies, deals, entries, matches, pads, rounds, tickets } from "../storage/shelves.js";
import { Button } from "../ui/Button.js";
import { useKept } from "../ui/useKept.js";

const FEW = 4;
const HEADING = "in-progress";

interface Row {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly note: string;
  readonly to: string;
}

interface Listed extends Row {
  readonly key: string;
  readonly at: number;
  /** Takes it off its shelf, and gives what puts it back. */
  readonly discard: () => () => void;
}

/** A row for each item of a shelf that is begun. */
function useRows<Item>({ use, kind, usedAt, put, remove }: Shelf<Item>, describe: (item: Item) => Row): Listed[] {
  return use()
    .filter((item) => kind.progressOf?.(item) === "begun")
    .map((item) => ({
      ...describe(item),
      key: `${kind.name}/${kind.keyOf(item)}`,
      at: usedAt(item),
      discard() {
        remove((other) => other === item);
        return () => put(item);
      },
    }));
}

export const cardsLeftIn = (game: GolfGame): string => `${count(cardsLeft(positionOf(game)), "card")} left`;

const namesOf = (players: readonly Player[]): string => allOf(players.map(({ name }) => name).filter(Boolean));

function useGames(): Listed[] {
  const withPeople = [
    ...useRows(tickets, ({ room, game, players = [], playing, lost }) => ({
      icon: Globe,
      name: allOf(players) || `Table ${formatCode(room)}`,
      note: lost
        ? "You lost your seat"
        : `${game ? `${GAMES[game].title} online` : "Online"}${playing ? "" : " · see the result"}`,
      to: paths.room(room),
    })),
    ...useRows(entries, ({ contest, title, holes, played, lost }) => ({
      icon: Trophy,
      name: title,
      note: lost ? "You lost your entry" : `Contest · ${played} of ${count(holes, "hole")} played`,
      to: paths.contest(contest),
    })),
  ];
  const here = [
    ...useRows(deals, (game) => ({
      icon: Layers,
      name: dealName(game),
      note: `${PRESETS[game.rules].name} · ${cardsLeftIn(game)}`,
      to: paths.deal(game),
    })),
    ...useRows(dailies, ({ daily: { day } = { day: "" }, ...game }) => ({
      icon: CalendarDays,
      name: `Daily, ${formatDay(day, { dateStyle: "medium" })}`,
      note: cardsLeftIn(game),
      to: paths.daily(day),
    })),
    ...useRows(rounds, (round) => ({
      icon: Flag,
      name: `Round from deal ${round.deal}`,
      note: `${PRESETS[round.rules].name} · hole ${round.holes.length} of ${ROUND_HOLES}`,
      to: paths.round(round),
    })),
    ...useRows(matches, (match) => ({
      icon: Users,
      name: namesOf(match.players) || `${match.players.length} players`,
      note: `${GAMES[match.game].title} · ${progressOf(match).toLowerCase()}`,
      to: paths.match(match.game, match.id),
    })),
    ...useRows(pads, ({ id, players, played, holes }) => ({
      icon: ClipboardList,
      name: namesOf(players) || "Score pad",
      note: `Score pad · ${played.length} of ${count(holes, "hole")} scored`,
      to: paths.pad(id),
    })),
  ];
  return [...withPeople, ...here.sort((a, b) => b.at - a.at)];
}

/** On a phone the list lies below the first screen, and this leads to it. With nothing listed, its children show. */
export function ToInProgress({ children }: { readonly children: ReactNode }): ReactNode {
  const { length } = useGames();
  const show = (): void => {
    const heading = document.getElementById(HEADING);
    heading?.scrollIntoView();
    heading?.focus();
  };
  if (length === 0) return children;
  return (
    <button className="to-list" type="button" onClick={show}>
      {count(length, "game")} in progress <ArrowDown aria-hidden />
    </button>
  );
}

/** Everything that has been begun and not finished. Games with other people come first, and then the latest. */
export function InProgress(): ReactNode {
  const games = useGames();
  const [all, setAll] = useKept("all games", false);
  const [discarded, setDiscarded] = useState<{ name: string; undo: () => void }>();
  if (games.length === 0 && !discarded) return null;

  const undo = (): void => {
    discarded?.undo();
    setDiscarded(undefined);
  };
  return (
    <section className="in-progress" aria-labelledby={HEADING}>
      <h2 id={HEADING} className="label" tabIndex={-1}>
        Games in progress
      </h2>
      <ul>
        {games.slice(0, all ? undefined : FEW).map(({ key, icon: Icon, name, note, to, discard }) => (
          <li key={key}>
            <Link className="way" to={to}>
              <Icon aria-hidden />
              <span>
                <b>{name}</b> <small className="soft">{note}</small>
              </span>
            </Link>
            <Button kind="icon" icon={X} onClick={() => setDiscarded({ name, undo: discard() })}>
              {`Discard: ${name}`}
            </Button>
          </li>
        ))}
      </ul>
      <div className="row">
        {games.length > FEW && (
          <Button kind="slim" onClick={() => setAll(!all)}>
            {all ? "Show fewer" : `Show all ${games.length}`}
          </Button>
        )}
        <p role="status" className="small">
          {discarded && `Discarded: ${discarded.name}.`}
        </p>
        {discarded && (
          <Button kind="slim" onClick={undo}>
            Put it back
          </Button>
        )}
      </div>
    </section>
  );
}
