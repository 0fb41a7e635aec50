import { setTimeout as sleep } from "node:timers/promises";
import { accept, type Result, refuse } from "../../cards/result.js";
import type { AnyMatch, AnyMove } from "../../games.js";
import type { RefusalCode } from "../../protocol/messages.js";
import { Queue } from "../queue.js";
import { causeOf } from "../report.js";
import type { Log } from "../store/log.js";
import { Audience } from "./audience.js";
import { type BotTurn, botTurn, dealTime } from "./autoplay.js";
import type { Decision, Verdict } from "./decision.js";
import type { Guest } from "./guest.js";
import { playMove } from "./playing.js";
import type { Roll } from "./register.js";
import { apply, type Change, NO_ROOM, type Room } from "./room.js";

const RETRY_MS = 1000;

export const UNAVAILABLE = refuse("unavailable", "The server cannot save the game just now. Try again in a moment.");

/** The room's `seq` afterwards, or a refusal. */
type Outcome = Result<number, RefusalCode>;

/** What a room needs of its server. */
export interface Services {
  readonly log: Log;
  /** How long a room with no connection stays in memory. */
  readonly idleMs: number;
  think(turn: BotTurn): Promise<AnyMove>;
  /** Tells the other servers who is connected here. */
  announce(room: LiveRoom): void;
  forget(room: LiveRoom): void;
  report(error: unknown): void;
}

/** A room in memory. It decides one thing at a time, and shows a change only once the log holds it. */
export class LiveRoom {
  state: Room = NO_ROOM;
  readonly audience = new Audience(() => this.services.announce(this));
  readonly #queue = new Queue();
  /** Whether the log may hold rows that have not been read. */
  #behind = true;
  #movedAt = 0;
  #autoplaying = false;
  #closed = false;
  #timer?: NodeJS.Timeout;

  constructor(
    readonly code: string,
    private readonly services: Services,
  ) {}

  roll(): Roll {
    return this.audience.register.roll(this.state, performance.now());
  }

  /** Makes the change that `decide` asks for. If it is not refused, `newcomer` is let in. */
  run(decide: Decision, newcomer?: Guest): Promise<Outcome> {
    return this.#inTurn(() => this.#attempt(decide, newcomer));
  }

  /** The log has reached `seq`, perhaps by another server's hand. Without one, it may have reached anywhere. */
  refresh(seq = Infinity): void {
    if (seq <= this.state.seq) return;
    void this.#inTurn(async () => {
      this.#behind ||= seq > this.state.seq;
      if (this.#behind) await this.#attempt(() => accept(null));
    });
  }

  /** Tells who is here, starts whatever the server owes the table, and sets the one timer for the next look. */
  review(): void {
    clearTimeout(this.#timer);
    if (this.#closed) return;
    const roll = this.roll();
    if (this.audience.guests.size === 0) {
      // A job in the queue may let someone in, and is followed by another review.
      const forgetIfIdle = (): unknown => this.#queue.size === 0 && this.#forget();
      if (this.state.seq === 0) forgetIfIdle();
      else this.#timer = setTimeout(forgetIfIdle, this.services.idleMs);
      return;
    }
    this.audience.tellPresence(this.state, roll);

    const now = performance.now();
    const dealAt = dealTime(this.state, roll, this.#movedAt);
    if (!this.#autoplaying) {
      const turn = botTurn(this.state, roll);
      if (turn || dealAt <= now) void this.#autoplay(turn);
    }
    const next = Math.min(roll.until, dealAt > now ? dealAt : Infinity, this.#behind ? now + RETRY_MS : Infinity);
    if (next < Infinity) this.#timer = setTimeout(() => (this.#behind ? this.refresh() : this.review()), next - now);
  }

  /** Finishes what has been asked, and takes nothing more. */
  close(): Promise<void> {
    return this.#queue.add(() => {
      this.#closed = true;
      clearTimeout(this.#timer);
    });
  }

  async #inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    const value = await this.#queue.add(job);
    this.review();
    return value;
  }

  async #attempt(decide: Decision, newcomer?: Guest): Promise<Outcome> {
    if (this.#closed) return UNAVAILABLE;
    try {
      const verdict = await this.#commit(decide);
      if (!verdict.ok) return verdict;
    } catch (error) {
      // A write whose answer was lost may have been kept.
      this.#behind = true;
      this.services.report(error);
      return UNAVAILABLE;
    }
    if (newcomer) this.audience.admit(newcomer);
    this.audience.tellTable(this.state);
    return accept(this.state.seq);
  }

  async #commit(decide: Decision): Promise<Verdict> {
    const { log } = this.services;
    for (let fresh = this.#behind; ; fresh = true) {
      if (fresh) await this.#catchUp();
      const verdict = decide(this.state, this.roll());
      if (!verdict.ok || !verdict.value) {
        // A write proves that it was decided on the latest state. Any other answer has to look.
        if (fresh || !log.shared) return verdict;
      } else if (await log.append(this.code, this.state.seq + 1, verdict.value)) {
        this.#advance(verdict.value);
        return verdict;
      } else if (!(await this.#catchUp())) {
        this.#forget();
        throw new Error("A table's log has been deleted or restored. Its players are told to reconnect.");
      }
    }
  }

  async #catchUp(): Promise<boolean> {
    const { seq } = this.state;
    for await (const change of this.services.log.read(this.code, seq)) {
      this.#advance(change);
      this.audience.tellTable(this.state);
    }
    this.#behind = false;
    return this.state.seq > seq;
  }

  #advance(change: Change): void {
    try {
      this.state = apply(this.state, change);
    } catch (error) {
      throw new Error(`Row ${this.state.seq + 1} of table ${this.code} cannot be played: ${causeOf(error)}`);
    }
    if (this.state.movedAt === this.state.seq) this.#movedAt = performance.now();
  }

  /** Makes a computer's move, or with no `turn` deals the next hole, unless it is no longer owed by then. */
  async #autoplay(turn: BotTurn | null): Promise<void> {
    this.#autoplaying = true;
    const { match } = this.state;
    try {
      const move = turn ? await this.services.think(turn) : "next";
      const result = await this.run((room, roll) =>
        room.match === match && (!turn || botTurn(room, roll)) ? playMove(match as AnyMatch, move) : accept(null),
      );
      if (!result.ok) await sleep(RETRY_MS);
    } catch (error) {
      if (!this.#closed) this.services.report(error);
      await sleep(RETRY_MS);
    }
    this.#autoplaying = false;
    this.review();
  }

  #forget(): void {
    this.#closed = true;
    this.services.forget(this);
    for (const socket of this.audience.guests.keys()) socket.conn.close();
  }
}
