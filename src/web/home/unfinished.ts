// The games that have been begun and not finished, as Home lists them.
import { plural, t } from "@lingui/core/macro";
import {
  BellRing,
  CalendarDays,
  ClipboardList,
  Flag,
  Globe,
  Layers,
  type LucideIcon,
  Trophy,
  Users,
} from "lucide-react";
import { PRESETS } from "../../golf/presets.js";
import { ROUND_HOLES } from "../../golf/round.js";
import { cardsLeft } from "../../golf/rules.js";
import { formatCode } from "../../protocol/code.js";
import { formatDay } from "../base/days.js";
import { formatList } from "../base/language/formats.js";
import { nameOfGame, nameOfPreset } from "../base/language/names.js";
import { paths } from "../base/paths.js";
import type { GolfGame, Player } from "../base/storage/formats.js";
import { isUnderWay, newsOf, type Place, preferred } from "../base/storage/place.js";
import { amendPlace, places } from "../base/storage/places.js";
import type { Shelf } from "../base/storage/shelf.js";
import { dailies, deals, matches, pads, rounds } from "../base/storage/shelves.js";
import { progressOf } from "../matches/play/local.js";
import { byUrgency, type Turn, useTurns, useWatchOnTables } from "../people/online/tables.js";
import { formatTimeLeft } from "../people/online/timeLeft.js";
import { positionOf } from "../solitaire/hole/game.js";
import { dealName } from "../solitaire/hole/words.js";

interface Row {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly note: string;
  readonly to: string;
  /** Other people are waiting for this player's move. */
  readonly calling?: boolean;
}

export interface Unfinished extends Row {
  readonly key: string;
  /** When it was last played. */
  readonly at: number;
  /** A table or a contest is only hidden, since its key cannot be replaced. */
  readonly hides?: boolean;
  /** Takes it off the list, and gives what puts it back. */
  readonly discard: () => () => void;
}

/** A row for each item of a shelf that is begun. */
function useRows<Item>({ use, kind, usedAt, put, remove }: Shelf<Item>, describe: (item: Item) => Row): Unfinished[] {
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

export const cardsLeftIn = (game: GolfGame): string =>
  plural(cardsLeft(positionOf(game)), { one: "# card left", other: "# cards left" });

const namesOf = (players: readonly Player[]): string => formatList(players.map(({ name }) => name).filter(Boolean));

/** How things stand at a table where this player has a seat. */
function tableNote({ game, playing, inSlowLobby, awaiting }: Place, turn?: Turn): string {
  const online = game ? t`${{ game: nameOfGame(game) }} online` : t`Online`;
  if (!playing) return `${online} · ${inSlowLobby && awaiting === undefined ? t`Not started yet` : t`See the result`}`;
  const left = turn?.ends === undefined ? undefined : formatTimeLeft(turn.ends - Date.now());
  if (turn?.own) return `${t`Your turn`} · ${left ?? online}`;
  return turn && left ? `${t`${{ name: turn.name }}'s turn`} · ${left}` : online;
}

function describePlace(place: Place, turn?: Turn): Omit<Row, "to"> {
  const { venue, code, players = [], title = formatCode(code), holes = 0, played } = place;
  const news = newsOf(place);
  if (venue === "contest") {
    const lost = news === "moved" ? t`Your entry has moved to another device` : t`You lost your entry`;
    const progress =
      played === undefined
        ? t`You are the organiser`
        : t`${played} of ${plural(holes, { one: "# hole", other: "# holes" })} played`;
    return { icon: Trophy, name: title, note: news ? lost : `${t`Contest`} · ${progress}` };
  }
  const lost = news === "moved" ? t`Your seat has moved to another device` : t`You lost your seat`;
  const name = place.title ?? (formatList(players) || t`Table ${{ code: formatCode(code) }}`);
  return { icon: turn?.own ? BellRing : Globe, name, note: news ? lost : tableNote(place, turn), calling: turn?.own };
}

/** The tables and contests that Home shows, the latest first. */
const usePlacesUnderWay = (): Place[] =>
  preferred(places.use()).filter((place) => !place.hidden && isUnderWay(place, Date.now()));

/** Tables where it is your turn come first, then other games with people, and then the latest. */
export function useUnfinished(): Unfinished[] {
  useWatchOnTables();
  const turns = useTurns();
  const turnAt = ({ code, state, playing }: Place): Turn | undefined =>
    state === "held" && playing ? turns[code] : undefined;
  const withPeople = usePlacesUnderWay()
    .sort((a, b) => byUrgency(turnAt(a), turnAt(b)))
    .map(
      (place): Unfinished => ({
        ...describePlace(place, turnAt(place)),
        to: paths[place.venue](place.code),
        key: `${place.venue}/${place.code}`,
        at: places.usedAt(place),
        hides: true,
        discard() {
          amendPlace(place, { hidden: true });
          return () => amendPlace(place, { hidden: undefined });
        },
      }),
    );
  const here = [
    ...useRows(deals, (game) => ({
      icon: Layers,
      name: dealName(game),
      note: `${nameOfPreset(PRESETS[game.rules])} · ${cardsLeftIn(game)}`,
      to: paths.deal(game),
    })),
    ...useRows(dailies, ({ daily: { day } = { day: "" }, ...game }) => ({
      icon: CalendarDays,
      name: t`Daily, ${{ date: formatDay(day, { dateStyle: "medium" }) }}`,
      note: cardsLeftIn(game),
      to: paths.daily(day),
    })),
    ...useRows(rounds, (round) => ({
      icon: Flag,
      name: t`Round from deal ${{ deal: round.deal }}`,
      note: `${nameOfPreset(PRESETS[round.rules])} · ${t`Hole ${{ hole: round.holes.length }} of ${{ holes: ROUND_HOLES }}`}`,
      to: paths.round(round),
    })),
    ...useRows(matches, (match) => ({
      icon: Users,
      name: namesOf(match.players) || plural(match.players.length, { one: "# player", other: "# players" }),
      note: `${nameOfGame(match.game)} · ${progressOf(match)}`,
      to: paths.match(match.game, match.id),
    })),
    ...useRows(pads, ({ id, players, played, holes }) => ({
      icon: ClipboardList,
      name: namesOf(players) || t`Score pad`,
      note: `${t`Score pad`} · ${t`${{ scored: played.length }} of ${plural(holes, { one: "# hole", other: "# holes" })} scored`}`,
      to: paths.pad(id),
    })),
  ];
  return [...withPeople, ...here.sort((a, b) => b.at - a.at)];
}
