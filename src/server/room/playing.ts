import { isDeepStrictEqual } from "node:util";
import { below, shuffler } from "../../cards/random.js";
import { accept, type Result, refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import { type AnyState, DEFAULT_GAME, GAMES, type GameName } from "../../games.js";
import { advance } from "../../match/match.js";
import { moveTo, noting } from "../../match/record.js";
import type { Seat } from "../../match/seats.js";
import type { Request, SettingsAsked } from "../../protocol/messages.js";
import { secureRandom } from "../secrets.js";
import { type Decision, type Ruling, type SeatDecision, STARTED } from "./decision.js";
import type { Presence } from "./presence.js";
import { betweenHoles, inPlay, type Mover, moved, type Room, type RoomSettings, turnAt } from "./room.js";

const shuffle = shuffler(secureRandom);

export const NOT_FINISHED = refuse("not-finished", sentence("That match has not finished."));
const NOT_STARTED = refuse("not-started", sentence("The match has not begun."));
const STALE = refuse("stale", sentence("The table has changed. Try again."));

/** Another game starts from its own rules, and from the same number of holes if it can have so many. */
export function settingsFor(
  request: string,
  old: RoomSettings,
  asked: SettingsAsked,
): Result<RoomSettings, "bad-request"> {
  const game = GAMES[asked.game ?? old.game];
  const usualRules = game.name === old.game ? old.rules : game.defaultRules;
  const rules = game.parseRules(asked.rules === undefined ? usualRules : asked.rules);
  if (!rules.ok) return refuse("bad-request", `${request}.rules: ${rules.message}`);
  const { holes = Math.min(old.holes, game.holes.max) } = asked;
  return holes > game.holes.max
    ? refuse("bad-request", `${request}.holes: ${game.title} has at most ${game.holes.max} holes.`)
    : accept({ ...old, ...asked, game: game.name, rules: rules.value, holes });
}

/** Whether everyone's app can show a game. For someone who is away, that is the app that they sat down with. */
function allHave(game: GameName, { seats }: Room, presence: Presence): boolean {
  const away = seats.filter((_, seat) => !presence.seats[seat].connected);
  return [...presence.connections, ...away].every(({ games = [DEFAULT_GAME] }) => games.includes(game));
}

const sameMatch = (a: RoomSettings, b: RoomSettings): boolean =>
  a.game === b.game && a.holes === b.holes && isDeepStrictEqual(a.rules, b.rules);

export const configure =
  (asked: SettingsAsked): Decision =>
  (room, presence) => {
    const result = settingsFor("configure", room.settings, asked);
    if (!result.ok) return result;
    const settings = result.value;
    if (isDeepStrictEqual(settings, room.settings)) return accept(null);
    if (inPlay(room) && !sameMatch(settings, room.settings)) {
      return refuse("started", sentence("The game, its rules and the number of holes cannot change during a match."));
    }
    return settings.game === room.settings.game || allHave(settings.game, room, presence)
      ? accept({ kind: "arrange", settings })
      : refuse(
          "old-client",
          sentence("Someone here must update Underpar before you can play {game}.", {
            game: sentence(GAMES[settings.game].title),
          }),
        );
  };

export function deal({ seats, settings, departures, matches }: Room): Ruling {
  const game = GAMES[settings.game];
  if (seats.length < game.players.min) {
    const facts = { game: sentence(game.title), players: game.players.min };
    return refuse("too-few", sentence("{game} needs {players} players. Invite a friend, or add a computer.", facts));
  }
  return accept({
    kind: "start",
    dealer: below(seats.length, secureRandom),
    shuffle: shuffle(game.pack(settings.rules, seats.length)).join(" "),
    checkpoint: { seats, settings, departures, matches },
  });
}

export const start: Decision = (room) => (room.match ? STARTED : deal(room));

export const rematch: Decision = (room) => (room.finishers ? deal(room) : NOT_FINISHED);

export const reopen: Decision = (room) => (room.finishers ? accept({ kind: "reopen" }) : NOT_FINISHED);

/** Tries a move for whoever's turn it is, and notes any shuffle that it leads to. */
export function playMove(room: Room, move: string, by: Mover, seat?: Seat): Ruling {
  const shuffles: string[] = [];
  const played = advance(GAMES[room.settings.game], room.match as AnyState, move, noting(shuffle, shuffles));
  if (!played.ok) return played;
  const change = { kind: "move", move: moveTo(played.value), by, shuffle: shuffles[0], seat } as const;
  return { ok: true, value: change, after: moved(room, played.value, by) };
}

export const move =
  ({ seq, move: text }: Request<"move">): SeatDecision =>
  (room, { present }, asker) => {
    if (!room.match) return NOT_STARTED;
    const parsed = GAMES[room.settings.game].parseMove(text);
    if (!parsed.ok) return parsed;

    const isNext = parsed.value === "next" && betweenHoles(room);
    if (seq > room.seq || seq < (isNext ? room.turnBegan : room.seq)) return STALE;
    if (isNext && room.ready.includes(asker)) return accept(null);
    if (isNext && present.some((seat) => seat !== asker && !room.ready.includes(seat))) {
      return accept({ kind: "ready", seat: asker });
    }
    return (turnAt(room) ?? asker) === asker
      ? playMove(room, parsed.value, "person", isNext ? asker : undefined)
      : refuse("not-your-turn", sentence("It is not your turn."));
  };

export const playTurn =
  (seq: number): Decision =>
  (room) => {
    if (!room.match) return NOT_STARTED;
    if (seq > room.seq || seq < room.turnBegan) return STALE;
    const turn = turnAt(room);
    if (turn === null) return playMove(room, "next", "person");
    return accept(room.standIn || room.seats[turn].level ? null : { kind: "standIn" });
  };
