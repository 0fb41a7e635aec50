import { accept, refuse } from "../../cards/result.js";
import { DEFAULT_GAME, GAMES } from "../../games.js";
import { MAX_WATCHERS } from "../../protocol/limits.js";
import type { Answer, Arrival, Request, RoomRequestName } from "../../protocol/messages.js";
import type { Client, Handlers } from "../client.js";
import type { Outcome } from "../replica.js";
import { keyOf } from "../secrets.js";
import type { Venues } from "../venues.js";
import { Connection } from "./connection.js";
import { asSeat, type Decision, hostOnly, NOT_SEATED, type SeatDecision } from "./decision.js";
import type { LiveRoom } from "./live-room.js";
import { tableOf } from "./messages.js";
import * as playing from "./playing.js";
import { watcherId } from "./presence.js";
import { departureOf, inPlay, NO_ROOM, seatOf } from "./room.js";
import * as seating from "./seating.js";

/** Long enough for the allowance of requests to be renewed. */
const REMINDER_MS = 1000;

const ALREADY_SEATED = refuse("already-seated", "This connection already holds a seat.");

/** The room that one client is in, and its answer to each request there. They are given to it one at a time. */
export class RoomSession implements Handlers<RoomRequestName> {
  #place?: { readonly room: LiveRoom; readonly connection: Connection };
  /** Kept until a `join` succeeds: one that was `unavailable` may have been logged, and its retry must find that seat. */
  #joinToken?: string;
  /** A token that `resume` found dead, in case the host gives its seat back while this client watches. */
  #lostToken?: string;
  #reminder?: NodeJS.Timeout;

  constructor(
    private readonly client: Client,
    private readonly venues: Venues,
  ) {}

  async create(request: Request<"create">): Promise<Answer<"create">> {
    const { game, rules, holes = GAMES[game ?? DEFAULT_GAME].holes.usual } = request;
    const settings = playing.settingsFor("create", NO_ROOM.settings, { game, rules, holes });
    if (!settings.ok) return settings;
    if (this.#place?.connection.seated) return ALREADY_SEATED;
    return this.client.withNewCode((code) => {
      const connection = new Connection(this.client, code, true);
      return this.#sit(code, connection, seating.create(request, settings.value, connection.info));
    });
  }

  async join(request: Request<"join">): Promise<Answer<"join">> {
    if (this.#place?.connection.seated) return ALREADY_SEATED;
    const connection = new Connection(this.client, request.room, true, this.#joinToken);
    const decision = seating.join(request, connection.info);
    const answer = await this.client.withCode(() => this.#sit(request.room, connection, decision));
    this.#joinToken = answer.ok ? undefined : connection.token;
    return answer;
  }

  async resume({ room, token, newToken = token }: Request<"resume">): Promise<Answer<"resume">> {
    const held = this.#place?.connection;
    if (held?.seated && held.token !== token && held.token !== newToken) return ALREADY_SEATED;
    const connection = new Connection(this.client, room, true, newToken);
    const decision = seating.resume(keyOf(token), connection.info);
    const answer = await this.client.withToken(() => this.#sit(room, connection, decision));
    this.#lostToken = !answer.ok && answer.reason ? token : undefined;
    return answer;
  }

  async watch({ room: code, name, face }: Request<"watch">): Promise<Answer<"watch">> {
    if (this.#place?.connection.seated) return ALREADY_SEATED;
    const before = this.#place?.room.code === code ? this.#place.connection : undefined;
    const asking = { name, face, arrived: before?.info.arrived };
    const connection = new Connection(this.client, code, false, before?.token, asking);
    connection.lostToken = before?.lostToken ?? this.#lostToken;
    const room = await this.client.withCode(() => this.#enter(code, connection, seating.watch(connection.info)));
    if (!room.ok) return room;

    // Other servers may have been letting watchers in too. Once they have all been heard, the first to come stay.
    if (!before) await this.venues.sync();
    if (room.value.presence.watchers.findIndex(({ key }) => key === connection.info.key) >= MAX_WATCHERS) {
      this.depart();
      return seating.TOO_MANY_WATCHERS;
    }
    return { ok: true, ...arrivalAt(room.value, connection), id: watcherId(connection.info) };
  }

  leave(): Promise<Answer<"leave">> {
    return this.#ask(seating.leave);
  }

  move(request: Request<"move">): Promise<Answer<"move">> {
    return this.#ask(playing.move(request));
  }

  setFace({ face }: Request<"setFace">): Promise<Answer<"setFace">> {
    return this.#ask(seating.setFace(face));
  }

  async react({ reaction }: Request<"react">): Promise<Answer<"react">> {
    if (!this.#place) return NOT_SEATED;
    const { room, connection } = this.#place;
    const seat = seatOf(room.state, connection.info.key);
    if (seat === null) return NOT_SEATED;
    const refusal = await this.client.limits.reactions.take(connection.info.key);
    if (!refusal) this.venues.react(room, { seat, reaction });
    return refusal ?? { ok: true };
  }

  async record({ match, token }: Request<"record">): Promise<Answer<"record">> {
    if (!this.#place) return NOT_SEATED;
    const { room, connection } = this.#place;
    const { state } = room;
    const number = match ?? (state.finishers ? state.matches : Infinity);
    if (number > state.matches - (inPlay(state) ? 1 : 0)) return playing.NOT_FINISHED;
    const isPast = number < state.matches || !state.finishers;
    const refusal = isPast && (await this.client.limits.pastMatches.take(this.client.address));
    if (refusal) return refusal;

    const { result, finishers } = await room.finishedMatch(number);
    const keys = [connection.token, connection.lostToken, token].flatMap((one) => (one ? [keyOf(one)] : []));
    const selves = keys.map((key) => state.seats.find((one) => one.key === key) ?? departureOf(state, key)?.occupant);
    const seat = finishers.findIndex(({ since }) => selves.some((self) => self?.since === since));
    return { ok: true, ...result, seat: seat < 0 ? null : seat };
  }

  addBot({ level }: Request<"addBot">): Promise<Answer<"addBot">> {
    return this.#ask(hostOnly(seating.addBot(level)));
  }

  setLevel(request: Request<"setLevel">): Promise<Answer<"setLevel">> {
    return this.#ask(hostOnly(seating.setLevel(request)));
  }

  removeSeat(request: Request<"removeSeat">): Promise<Answer<"removeSeat">> {
    return this.#ask(hostOnly(seating.removeSeat(request)));
  }

  restoreSeat({ name }: Request<"restoreSeat">): Promise<Answer<"restoreSeat">> {
    return this.#ask(hostOnly(seating.restoreSeat(name)));
  }

  handSeat(request: Request<"handSeat">): Promise<Answer<"handSeat">> {
    return this.#ask(hostOnly(seating.handSeat(request)));
  }

  async configure(request: Request<"configure">): Promise<Answer<"configure">> {
    // Bad settings are a bad request, whoever sends them.
    const settings = playing.settingsFor("configure", (this.#place?.room.state ?? NO_ROOM).settings, request);
    return settings.ok ? this.#ask(hostOnly(playing.configure(request))) : settings;
  }

  start(): Promise<Answer<"start">> {
    return this.#ask(hostOnly(playing.start));
  }

  playTurn({ seq }: Request<"playTurn">): Promise<Answer<"playTurn">> {
    return this.#ask(hostOnly(playing.playTurn(seq)));
  }

  rematch(): Promise<Answer<"rematch">> {
    return this.#ask(hostOnly(playing.rematch));
  }

  reopen(): Promise<Answer<"reopen">> {
    return this.#ask(hostOnly(playing.reopen));
  }

  /** Sends the table again in a moment, so that a client which only ever answers tables tries its move again. */
  remind(): void {
    this.#reminder ??= setTimeout(() => {
      this.#reminder = undefined;
      this.#place?.connection.forgetTable();
      this.#place?.room.show();
    }, REMINDER_MS);
  }

  /** The client has gone, or has gone to another room. */
  depart(): void {
    this.#place?.room.dismiss(this.client.socket);
    this.#place = undefined;
  }

  async #ask(decide: SeatDecision): Promise<Answer<"move">> {
    if (!this.#place) return NOT_SEATED;
    const outcome = await this.#place.room.decide(asSeat(this.#place.connection.info.key, decide));
    return outcome.ok ? { ok: true, seq: outcome.value.seq } : outcome;
  }

  async #enter(code: string, connection: Connection, decision: Decision): Promise<Outcome<LiveRoom>> {
    const room = this.venues.room(code);
    const outcome = await room.decide(decision, connection);
    if (!outcome.ok) {
      const isContest = outcome.code === "no-room" && (await this.venues.contest(code).exists());
      return isContest
        ? { ...refuse("no-room", "That is the code of a contest, not a table."), contest: true }
        : outcome;
    }
    if (this.#place?.room !== room) this.depart();
    this.#place = { room, connection };
    return accept(room);
  }

  async #sit(code: string, connection: Connection, decision: Decision): Promise<Answer<"join">> {
    const room = await this.#enter(code, connection, decision);
    if (!room.ok) return room;
    const arrival = arrivalAt(room.value, connection);
    return { ok: true, ...arrival, seat: arrival.seat as number, token: connection.token };
  }
}

const arrivalAt = (room: LiveRoom, { info }: Connection): Arrival => ({
  ...tableOf(room.state, seatOf(room.state, info.key)),
  room: room.code,
  presence: room.presenceMessage(),
});
