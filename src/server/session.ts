import { refuse } from "../cards/result.js";
import { randomCode } from "../protocol/code.js";
import type { Answer, Request, RequestName } from "../protocol/messages.js";
import type { Limits } from "./limits.js";
import { asSeat, type Decision, hostOnly, NOT_SEATED, type SeatDecision } from "./room/decision.js";
import { Guest, type PlayerSocket } from "./room/guest.js";
import type { LiveRoom } from "./room/live-room.js";
import * as playing from "./room/playing.js";
import { seatOf } from "./room/room.js";
import * as seating from "./room/seating.js";
import { tableOf } from "./room/table.js";
import type { Rooms } from "./rooms.js";
import { newToken, secureRandom } from "./secrets.js";

export type Handlers = { [Name in RequestName]: (request: Request<Name>) => Promise<Answer<Name>> };

/** Long enough for the allowance of requests to be renewed. */
const REMINDER_MS = 1000;

const ALREADY_SEATED = refuse("already-seated", "This connection already holds a seat.");

/** One connection: the room it is in, and its answer to each request. They are given to it one at a time. */
export class Session implements Handlers {
  #place?: { readonly room: LiveRoom; readonly guest: Guest };
  /** Kept until a `join` succeeds: one that was `unavailable` may have been logged, and its retry must find that seat. */
  #joinToken = newToken();
  #reminder?: NodeJS.Timeout;

  constructor(
    private readonly socket: PlayerSocket,
    private readonly address: string,
    private readonly rooms: Rooms,
    private readonly limits: Limits,
  ) {}

  async create(request: Request<"create">): Promise<Answer<"create">> {
    if (this.#place?.guest.seated) return ALREADY_SEATED;
    const refusal = await this.limits.tables.take(this.address);
    if (refusal) return refusal;
    const guest = new Guest(this.socket, true);
    for (;;) {
      const answer = await this.#sit(randomCode(secureRandom), guest, seating.create(request, guest.key));
      if (!answer.ok && answer.code === "stale") continue;
      if (!answer.ok) await this.limits.tables.giveBack(this.address);
      return answer;
    }
  }

  async join({ room, name }: Request<"join">): Promise<Answer<"join">> {
    if (this.#place?.guest.seated) return ALREADY_SEATED;
    const guest = new Guest(this.socket, true, null, this.#joinToken);
    const answer = await this.#guess(() => this.#sit(room, guest, seating.join(name, guest.key)));
    if (answer.ok) this.#joinToken = newToken();
    return answer;
  }

  async resume({ room, token }: Request<"resume">): Promise<Answer<"resume">> {
    if (this.#place?.guest.seated && this.#place.guest.token !== token) return ALREADY_SEATED;
    const guest = new Guest(this.socket, true, null, token);
    const answer = await this.#sit(room, guest, seating.resume(guest.key));
    // The right token always works, whoever else at this address has been guessing.
    const missed = !answer.ok && (answer.code === "no-room" || answer.code === "bad-token");
    return (missed && (await this.limits.guesses.take(this.address))) || answer;
  }

  async watch({ room, name }: Request<"watch">): Promise<Answer<"watch">> {
    if (this.#place?.guest.seated) return ALREADY_SEATED;
    const token = this.#place?.room.code === room ? this.#place.guest.token : undefined;
    const guest = new Guest(this.socket, false, name, token);
    return this.#guess(() => this.#enter(room, guest, seating.watch(guest.key)));
  }

  leave(): Promise<Answer<"leave">> {
    return this.#ask(seating.leave);
  }

  move(request: Request<"move">): Promise<Answer<"move">> {
    return this.#ask(playing.move(request));
  }

  async record(): Promise<Answer<"record">> {
    return this.#place ? playing.record(this.#place.room.state, this.#place.guest.key) : NOT_SEATED;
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

  handSeat(request: Request<"handSeat">): Promise<Answer<"handSeat">> {
    return this.#ask(hostOnly(seating.handSeat(request)));
  }

  configure(request: Request<"configure">): Promise<Answer<"configure">> {
    return this.#ask(hostOnly(playing.configure(request)));
  }

  start(): Promise<Answer<"start">> {
    return this.#ask(hostOnly(playing.start));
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
      this.#place?.guest.forgetTable();
      this.#place?.room.audience.tellTable(this.#place.room.state);
    }, REMINDER_MS);
  }

  /** The connection has closed, or has gone to another room. */
  depart(): void {
    this.#place?.room.audience.dismiss(this.socket);
    this.#place?.room.review();
  }

  async #ask(decide: SeatDecision): Promise<Answer<"move">> {
    if (!this.#place) return NOT_SEATED;
    const result = await this.#place.room.run(asSeat(this.#place.guest.key, decide));
    return result.ok ? { ok: true, seq: result.value } : result;
  }

  async #enter(code: string, guest: Guest, decide: Decision): Promise<Answer<"watch">> {
    const room = this.rooms.at(code);
    const result = await room.run(decide, guest);
    if (!result.ok) return result;
    if (this.#place?.room !== room) this.depart();
    this.#place = { room, guest };
    return {
      ok: true,
      ...tableOf(room.state, seatOf(room.state, guest.key)),
      room: code,
      presence: room.roll().presence,
    };
  }

  async #sit(code: string, guest: Guest, decide: Decision): Promise<Answer<"join">> {
    const answer = await this.#enter(code, guest, decide);
    return answer.ok ? { ...answer, seat: answer.seat as number, token: guest.token } : answer;
  }

  /** A guess is paid for first, so that many at once cannot outrun the limit, and refunded unless it was wrong. */
  async #guess<Outcome extends Answer<"watch">>(attempt: () => Promise<Outcome>): Promise<Outcome | Answer<"join">> {
    const refusal = await this.limits.guesses.take(this.address);
    if (refusal) return refusal;
    const answer = await attempt();
    if (answer.ok || answer.code !== "no-room") await this.limits.guesses.giveBack(this.address);
    return answer;
  }
}
