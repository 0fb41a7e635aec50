import { accept, refuse } from "../cards/result.js";
import type { Refused } from "../protocol/messages.js";
import { Queue } from "./queue.js";
import { causeOf } from "./report.js";
import { badRow, type Labels, type Log, type Stream } from "./store/log.js";

export const RETRY_MS = 1000;

export const UNAVAILABLE = refuse("unavailable", "The server cannot save the game just now. Try again in a moment.");

/** The change to log, `null` if none is needed, or a refusal. Whoever has had to work out the state `after` gives it. */
export type Verdict<State, Change> =
  { readonly ok: true; readonly value: Change | null; readonly after?: State } | Refused;

/** The state once a request has been carried out, or a refusal. */
export type Outcome<State> = { readonly ok: true; readonly value: State } | Refused;

export interface Store {
  readonly log: Log;
  report(error: unknown): void;
}

/**
 * What one stream of the log adds up to, in this server's memory: a table, a contest or an entrant's card.
 * It decides one thing at a time, and shows a change only once the log holds it.
 */
export abstract class Replica<State extends { readonly seq: number }, Change> {
  readonly #queue = new Queue();
  /** Whether the log may hold rows that have not been read. */
  #behind = true;
  #closed = false;
  #retry?: NodeJS.Timeout;

  constructor(
    readonly stream: Stream,
    public state: State,
    private readonly store: Store,
  ) {}

  /** Gives a state whose `seq` is one more. */
  protected abstract apply(state: State, change: Change): State;
  protected abstract labelsOf(after: State, change: Change): Labels;
  /** Tells those connected whatever is news to them. */
  protected abstract show(): void;
  /** Follows every job. */
  protected abstract settle(): void;
  /** The log no longer holds what this was made from. */
  protected abstract abandon(): void;

  get closed(): boolean {
    return this.#closed;
  }

  /** Whether the log has been read, as far as this server knows. */
  get loaded(): boolean {
    return !this.#behind;
  }

  get busy(): boolean {
    return this.#queue.size > 0;
  }

  /**
   * Makes the change that `decide` asks for. It must have no effects, since it is run again if another server gets in
   * first. Unless it refuses, `accepted` is called before anything is shown.
   */
  async run(decide: (state: State) => Verdict<State, Change>, accepted?: () => void): Promise<Outcome<State>> {
    const outcome = await this.#queue.add(() => this.#attempt(decide, accepted));
    this.settle();
    return outcome;
  }

  /** The latest state. */
  load(): Promise<Outcome<State>> {
    return this.run(() => accept(null));
  }

  /** The log has reached `seq`, perhaps by another server's hand. Without one, it may have reached anywhere. */
  async refresh(seq = Infinity): Promise<void> {
    if (seq <= this.state.seq) return;
    await this.#queue.add(async () => {
      this.#behind ||= seq > this.state.seq;
      if (this.#behind) await this.#attempt(() => accept(null));
    });
    this.settle();
  }

  /** Finishes what has been asked, and takes nothing more. */
  close(): Promise<void> {
    return this.#queue.add(() => this.stop());
  }

  protected stop(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
  }

  async #attempt(decide: (state: State) => Verdict<State, Change>, accepted?: () => void): Promise<Outcome<State>> {
    if (this.#closed) return UNAVAILABLE;
    try {
      const verdict = await this.#commit(decide);
      if (!verdict.ok) return verdict;
    } catch (error) {
      // A write whose answer was lost may have been kept.
      this.#behind = true;
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.#behind && this.refresh(), RETRY_MS);
      this.store.report(error);
      return UNAVAILABLE;
    }
    accepted?.();
    this.show();
    return accept(this.state);
  }

  async #commit(decide: (state: State) => Verdict<State, Change>): Promise<Verdict<State, Change>> {
    const { log } = this.store;
    for (let fresh = this.#behind; ; fresh = true) {
      if (fresh) await this.#catchUp();
      const verdict = decide(this.state);
      if (!verdict.ok || !verdict.value) {
        // A write proves that it was decided on the latest state. Any other answer has to look.
        if (fresh || !log.shared) return verdict;
        continue;
      }
      const after = verdict.after ?? this.apply(this.state, verdict.value);
      if (await log.append(this.stream, after.seq, verdict.value, this.labelsOf(after, verdict.value))) {
        this.state = after;
        return verdict;
      }
      if (!(await this.#catchUp())) {
        this.abandon();
        throw new Error("A log has been deleted or restored. Its players are told to reconnect.");
      }
    }
  }

  /** Says whether there was anything to read. The first reading begins at the latest checkpoint. */
  async #catchUp(): Promise<boolean> {
    const { log } = this.store;
    const known = this.state.seq;
    for await (const { seq, change } of log.read<Change>(
      this.stream,
      known || (await log.beforeCheckpoint(this.stream)),
    )) {
      try {
        this.state = this.apply(this.state.seq === 0 ? { ...this.state, seq: seq - 1 } : this.state, change);
      } catch (error) {
        throw badRow(this.stream, seq, `cannot be played: ${causeOf(error)}`);
      }
      this.show();
    }
    this.#behind = false;
    return this.state.seq > known;
  }
}

/** What a table or a contest needs of the server that holds it. */
export interface Holder extends Store {
  /** How long it stays in memory with nobody connected. */
  readonly idleMs: number;
  forget(stream: Stream): void;
}

/** A replica that people connect to by its code. It leaves memory when they have all gone. */
export abstract class Venue<State extends { readonly seq: number }, Change> extends Replica<State, Change> {
  #idle?: NodeJS.Timeout;

  constructor(
    room: string,
    state: State,
    private readonly holder: Holder,
  ) {
    super({ room, part: 0 }, state, holder);
  }

  /** The sockets of those who are connected on this server. */
  protected abstract readonly connections: ReadonlyMap<{ readonly conn: { close(): unknown } }, unknown>;

  /** Does whatever is due while somebody is connected. */
  protected abstract attend(): void;

  protected settle(): void {
    clearTimeout(this.#idle);
    if (this.closed) return;
    // A job in the queue may let someone in, and settles again when it is done.
    const leave = (): unknown => this.busy || this.abandon();
    if (this.connections.size > 0) this.attend();
    else if (this.state.seq === 0) leave();
    else this.#idle = setTimeout(leave, this.holder.idleMs);
  }

  protected override stop(): void {
    super.stop();
    clearTimeout(this.#idle);
  }

  /** Closing a transport, and not its socket, makes the client reconnect by itself. */
  abandon(): void {
    if (this.closed) return;
    this.stop();
    this.holder.forget(this.stream);
    for (const socket of this.connections.keys()) socket.conn.close();
  }
}
