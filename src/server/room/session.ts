import { accept, refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import { DEFAULT_GAME, GAMES } from "../../games.js";
import { OTHER_VENUES } from "../../protocol/code.js";
import { MAX_WATCHERS } from "../../protocol/limits.js";
import type { Answer, Arrival, Refused, Request, RoomRequestName, SeatedArrival } from "../../protocol/messages.js";
import type { Client, Handlers } from "../client.js";
import { isGone, isOrganiser } from "../club/club.js";
import { NOT_MEMBER } from "../club/decision.js";
import { LiveClub } from "../club/live-club.js";
import { LiveContest } from "../contest/live-contest.js";
import type { Push } from "../push/push.js";
import type { Outcome } from "../replica.js";
import { departureOf, holderOf } from "../roster.js";
import { keyOf } from "../secrets.js";
import { Session } from "../session.js";
import type { Venues } from "../venues.js";
import { refereed, shortensTime } from "./club.js";
import { Connection, visitorOf } from "./connection.js";
import { asSeat, type Decision, hostOnly, NOT_SEATED, type SeatDecision } from "./decision.js";
import { uncover } from "./evening.js";
import { LiveRoom } from "./live-room.js";
import { tableOf } from "./messages.js";
import * as playing from "./playing.js";
import { watcherId } from "./presence.js";
import { finishedMatches, holdersOf, isDormant, NO_ROOM, type Room, rosterOf, seatOf } from "./room.js";
import * as seating from "./seating.js";
import { wake } from "./slow.js";

/** Long enough for the allowance of requests to be renewed. */
const REMINDER_MS = 1000;

const MATCHES_A_PAGE = 10;

const ALREADY_SEATED = refuse("already-seated", sentence("You already have a seat."));

const VENUE_KINDS = {
  contest: { kind: LiveContest, notATable: sentence("That is the code of a contest, not a table.") },
  club: { kind: LiveClub, notATable: sentence("That is the code of a club, not a table.") },
};

/** The room that one client is in, and its answer to each request there. */
export class RoomSession
  extends Session<LiveRoom, Decision, SeatedArrival & { readonly ok: true }>
  implements Handlers<RoomRequestName>
{
  #connection?: Connection;
  /** A token that `resume` found dead, in case the host gives its seat back while this client watches. */
  #lostToken?: string;
  #reminder?: NodeJS.Timeout;
  #hidden = false;

  constructor(
    client: Client,
    venues: Venues,
    private readonly push: Push,
  ) {
    super(client, venues);
  }

  get #place(): { readonly room: LiveRoom; readonly connection: Connection } | undefined {
    return this.venue && this.#connection && { room: this.venue, connection: this.#connection };
  }

  /** The place, if it is a seat. */
  get #seat() {
    const place = this.#place;
    const seat = place ? seatOf(place.room.state, place.connection.info.key) : null;
    return place && seat !== null ? { room: place.room, seat, key: place.connection.info.key } : undefined;
  }

  /** Whether it has a seat that it must give up before it takes another. An evening moves people from table to table. */
  get #isBound(): boolean {
    return this.#connection?.seated === true && !this.venue?.state.settings.evening;
  }

  async create(request: Request<"create">): Promise<Answer<"create">> {
    const { game, rules, slow = null, title = null, holes = GAMES[game ?? DEFAULT_GAME].holes.usual } = request;
    const { club } = request;
    const usual = club ? { ...NO_ROOM.settings, club } : NO_ROOM.settings;
    if (club && !this.client.memberIn(club)) return NOT_MEMBER;
    const settings = playing.settingsFor("create", usual, { game, rules, holes, slow, title });
    if (!settings.ok) return settings;
    if (this.#isBound) return ALREADY_SEATED;
    return this.openVenue((keys) => seating.create(request, settings.value, visitorOf(this.client, keys)));
  }

  join(request: Request<"join">): Promise<Answer<"join">> {
    return this.enterVenue(request.room, request.newToken, (keys) =>
      seating.join(request, visitorOf(this.client, keys)),
    );
  }

  async resume(request: Request<"resume">): Promise<Answer<"resume">> {
    const { room, token, newToken = token } = request;
    if (this.conflict(room, token) && this.conflict(room, newToken)) return ALREADY_SEATED;
    this.#hidden = request.hidden ?? false;
    const answer = await this.resumePlace(room, request, (oldKey, keys) =>
      seating.resume(oldKey, visitorOf(this.client, keys)),
    );
    this.#lostToken = !answer.ok && answer.reason ? token : undefined;
    if (answer.ok && newToken !== token && this.venue) await this.push.keepOnly(room, holdersOf(this.venue.state));
    return answer;
  }

  async watch({ room: code, name, face, newToken }: Request<"watch">): Promise<Answer<"watch">> {
    if (this.#isBound) return ALREADY_SEATED;
    const before = this.#place?.room.code === code ? this.#place.connection : undefined;
    const asking = { name, face, arrived: before?.info.arrived };
    const connection = new Connection(this.client, code, false, newToken ?? before?.token, asking);
    connection.lostToken = before?.lostToken ?? this.#lostToken;
    const room = await this.client.withCode(() => this.#enter(code, connection, seating.watch(connection.info)));
    if (!room.ok) return room;

    // Other servers may have been letting watchers in too. Once they have all been heard, the first to come stay.
    if (!before) await this.venues.sync(room.value);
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

  setName({ name }: Request<"setName">): Promise<Answer<"setName">> {
    return this.#ask(seating.setName(name));
  }

  setFace({ face }: Request<"setFace">): Promise<Answer<"setFace">> {
    return this.#ask(seating.setFace(face));
  }

  async react({ reaction }: Request<"react">): Promise<Answer<"react">> {
    if (!this.#seat) return NOT_SEATED;
    const { room, seat, key } = this.#seat;
    const refusal = await this.client.limits.reactions.take(key);
    if (!refusal) room.react({ seat, reaction });
    return refusal ?? { ok: true };
  }

  async record({ match, token }: Request<"record">): Promise<Answer<"record">> {
    if (!this.#place) return NOT_SEATED;
    const { room, connection } = this.#place;
    const { state } = room;
    const number = match ?? (state.finishers ? state.matches : Infinity);
    if (number > finishedMatches(state)) return playing.NOT_FINISHED;
    const isPast = number < state.matches || !state.finishers;
    const refusal = isPast && (await this.client.limits.pastMatches.take(this.client.address));
    if (refusal) return refusal;

    const { result, finishers } = await room.finishedMatch(number);
    const keys = [connection.token, connection.lostToken, token].flatMap((one) => (one ? [keyOf(one)] : []));
    const selves = keys.map((key) => holderOf(rosterOf(state), key) ?? departureOf(state, key)?.occupant);
    const seat = finishers.findIndex(({ since }) => selves.some((self) => self?.since === since));
    return { ok: true, ...result, seat: seat < 0 ? null : seat };
  }

  async pastMatches({ before = Infinity }: Request<"pastMatches">): Promise<Answer<"pastMatches">> {
    const room = this.venue;
    if (!room) return NOT_SEATED;
    const latest = Math.min(before - 1, finishedMatches(room.state));
    const numbers = Array.from({ length: Math.min(latest, MATCHES_A_PAGE) }, (_, i) => latest - i);
    const refusal = await this.client.limits.pastMatches.take(this.client.address, numbers.length);
    if (refusal) return refusal;
    const matches = await Promise.all(numbers.map((number) => room.finishedMatch(number)));
    return { ok: true, matches: matches.map(({ result: { record: _, ...rest } }) => rest) };
  }

  async recap({ after }: Request<"recap">): Promise<Answer<"recap">> {
    if (!this.#seat) return NOT_SEATED;
    const { room, seat } = this.#seat;
    const refusal = await this.client.limits.tableReads.take(this.client.address);
    return refusal ?? { ok: true, ...(await room.recap(seat, after)) };
  }

  async setHidden({ hidden }: Request<"setHidden">): Promise<Answer<"setHidden">> {
    this.#hidden = hidden;
    this.#place?.room.setHidden(this.#place.connection, hidden);
    await this.#wake();
    return { ok: true };
  }

  async subscribe({ subscription, language }: Request<"subscribe">): Promise<Answer<"subscribe">> {
    if (!this.#seat) return NOT_SEATED;
    const { room, key } = this.#seat;
    const { origin } = this.client.socket.handshake.headers;
    const subscribed = await this.push.subscribe({ room: room.code, holder: key }, subscription, language, origin);
    if (!subscribed.ok) return subscribed;
    await this.push.keepOnly(room.code, holdersOf(room.state));
    return { ok: true };
  }

  async unsubscribe({ endpoint }: Request<"unsubscribe">): Promise<Answer<"unsubscribe">> {
    if (!this.#seat) return NOT_SEATED;
    await this.push.unsubscribe({ room: this.#seat.room.code, holder: this.#seat.key }, endpoint);
    return { ok: true };
  }

  addBot({ level }: Request<"addBot">): Promise<Answer<"addBot">> {
    return this.#ask(hostOnly(seating.addBot(level)));
  }

  setLevel(request: Request<"setLevel">): Promise<Answer<"setLevel">> {
    return this.#ask(hostOnly(seating.setLevel(request)));
  }

  removeSeat(request: Request<"removeSeat">): Promise<Answer<"removeSeat">> {
    const key = this.#connection?.info.key;
    return this.#askAsHost(seating.removeSeat(request, key), ({ seats }) => seats[request.seat]?.key !== key);
  }

  restoreSeat(request: Request<"restoreSeat">): Promise<Answer<"restoreSeat">> {
    return this.#askAsHost(seating.restoreSeat(request));
  }

  handSeat(request: Request<"handSeat">): Promise<Answer<"handSeat">> {
    return this.#askAsHost(seating.handSeat(request));
  }

  async configure(request: Request<"configure">): Promise<Answer<"configure">> {
    // Bad settings are a bad request, whoever sends them.
    const settings = playing.settingsFor("configure", (this.#place?.room.state ?? NO_ROOM).settings, request);
    if (!settings.ok) return settings;
    return this.#askAsHost(playing.configure(request), (room) => shortensTime(room.settings, request));
  }

  start(): Promise<Answer<"start">> {
    return this.#ask(hostOnly(playing.start));
  }

  playTurn({ seq }: Request<"playTurn">): Promise<Answer<"playTurn">> {
    return this.#askAsHost(playing.playTurn(seq));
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

  protected conflict(code: string, token: string): Refused | undefined {
    const { room, connection } = this.#place ?? {};
    return this.#isBound && (room?.code !== code || connection?.token !== token) ? ALREADY_SEATED : undefined;
  }

  protected async claim(code: string, token: string, decision: Decision): Promise<Answer<"join">> {
    const connection = new Connection(this.client, code, true, token);
    const room = await this.#enter(code, connection, decision);
    if (!room.ok) return room;
    await this.#wake();
    const arrival = arrivalAt(room.value, connection);
    return { ok: true, ...arrival, seat: arrival.seat as number, token: connection.token };
  }

  /** Only a page that is in sight shows that its player is back. */
  async #wake(): Promise<void> {
    if (!this.#seat || this.#hidden) return;
    const { room, seat } = this.#seat;
    if (room.state.seats[seat].covered) await this.#ask(uncover);
    if (isDormant(room.state)) await this.#ask(wake);
  }

  async #ask(decide: SeatDecision): Promise<Answer<"move">> {
    const place = this.#place;
    if (!place) return NOT_SEATED;
    const outcome = await place.room.decide(asSeat(place.connection.info.key, decide));
    return outcome.ok ? { ok: true, seq: outcome.value.seq } : outcome;
  }

  /** Carries out a host's request. At a club's table, only an organiser may make one that `couldCheat`. */
  async #askAsHost(decide: Decision, couldCheat = (_: Room): boolean => true): Promise<Answer<"move">> {
    const place = this.#place;
    const code = place?.room.state.settings.club;
    if (!place || !code) return this.#ask(hostOnly(decide));
    const club = await this.venues.get(LiveClub, code).load();
    if (!club.ok) return club;
    if (isGone(club.value)) return this.#ask(hostOnly(decide));
    const { key } = place.connection.info;
    const id = this.client.memberIn(code)?.id ?? holderOf(rosterOf(place.room.state), key)?.member;
    const outcome = await place.room.decide(refereed(key, isOrganiser(club.value, id), decide, couldCheat));
    return outcome.ok ? { ok: true, seq: outcome.value.seq } : outcome;
  }

  /** The refusal that says what else has this code, if anything has. */
  async #otherVenue(code: string): Promise<Refused | undefined> {
    for (const name of OTHER_VENUES) {
      const { kind, notATable } = VENUE_KINDS[name];
      if (await this.venues.get<LiveContest | LiveClub>(kind, code).exists())
        return { ...refuse("no-room", notATable), [name]: true };
    }
    return undefined;
  }

  async #enter(code: string, connection: Connection, decision: Decision): Promise<Outcome<LiveRoom>> {
    const room = this.venues.get(LiveRoom, code);
    connection.info = { ...connection.info, hidden: this.#hidden };
    const outcome = await room.decide(decision, connection);
    if (!outcome.ok) return (outcome.code === "no-room" && (await this.#otherVenue(code))) || outcome;
    this.arriveAt(room);
    this.#connection = connection;
    return accept(room);
  }
}

const arrivalAt = (room: LiveRoom, { info }: Connection): Arrival => ({
  ...tableOf(room.state, seatOf(room.state, info.key)),
  room: room.code,
  presence: room.presenceMessage(),
});
