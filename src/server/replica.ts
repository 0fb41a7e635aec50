import { accept, refuse } from "../cards/result.js";
import { sentence } from "../cards/sentence.js";
import type { Refused } from "../protocol/messages.js";
import { Queue } from "./queue.js";
import { causeOf } from "./report.js";
import { BadRow, badRow, type Labels, type Log, type Stream } from "./store/log.js";

export const RETRY_MS = 1000;

export const UNAVAILABLE = refuse(
  "unavailable",
  sentence("The server cannot save the game just now. Try again in a moment."),
);

/** The change to log, `null` if none is needed, or a refusal. `after` is the next state, if that is already worked out. */
export type Ruling<State, Change> =
  { readonly ok: true; readonly value: Change | null; readonly after?: State } | Refused;

/** The state once a request has been carried out, or a refusal. */
export type Outcome<State> = { readonly ok: true; readonly value: State } | Refused;

export interface Store {
  readonly log: Log;
  report(error: unknown): void;
}

/**
 * What one stream of the log adds up to, in this server's memory: a table, a contest or an entrant's scorecard.
 * It decides one thing at a time, and shows a change only once the log holds it.
 */
export abstract class Replica<State extends { readonly seq: number }, Change> {
  readonly #queue = new Queue();
  /** Whether the log may hold rows that have not been read. */
  #behind = true;
  #damaged = false;
  /** A write may have been committed although it failed here, and then the other servers have not been told. */
  #unannounced = false;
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
  /** Sends each connection whatever it has not yet been sent. */
  protected abstract show(): void;
  /** Is called after every job in the queue, to set timers and start what is due. */
  protected abstract settle(): void;
  /** Drops this replica, since the log no longer holds the rows that it was made from. */
  protected abstract abandon(): void;

  get closed(): boolean {
    return this.#closed;
  }

  /** Whether the log has been read, as far as this server knows. */
  get loaded(): boolean {
    return !this.#behind;
  }

  /** Whether the latest reading stopped at a row that makes no sense. The state is that of the rows before it. */
  get damaged(): boolean {
    return this.#damaged;
  }

  get busy(): boolean {
    return this.#queue.size > 0;
  }

  /**
   * Makes the change that `decide` asks for. It must have no effects, since it is run again if another server gets in
   * first. Unless it refuses, `accepted` is called before anything is shown.
   */
  async run(decide: (state: State) => Ruling<State, Change>, accepted?: () => void): Promise<Outcome<State>> {
    const outcome = await this.#queue.add(() => this.#attempt(decide, accepted));
    this.settle();
    return outcome;
  }

  /** Holds back every request until `ready` resolves. */
  waitFor(ready: Promise<void>): void {
    void this.#queue.add(() => ready);
  }

  /** The latest state. */
  load(): Promise<Outcome<State>> {
    return this.run(() => accept(null));
  }

  /** Reads the rows that other servers have added, if `seq` is not yet here. With no `seq`, it always reads. */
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

  async #attempt(decide: (state: State) => Ruling<State, Change>, accepted?: () => void): Promise<Outcome<State>> {
    if (this.#closed) return UNAVAILABLE;
    try {
      const ruling = await this.#commit(decide);
      if (!ruling.ok) return ruling;
    } catch (error) {
      // A write whose answer was lost may have been kept.
      this.#behind = true;
      this.#damaged = error instanceof BadRow;
      clearTimeout(this.#retry);
      if (!this.#damaged) this.#retry = setTimeout(() => this.#behind && this.refresh(), RETRY_MS);
      this.store.report(error);
      return UNAVAILABLE;
    }
    accepted?.();
    this.show();
    return accept(this.state);
  }

  async #commit(decide: (state: State) => Ruling<State, Change>): Promise<Ruling<State, Change>> {
    const { log } = this.store;
    for (let fresh = this.#behind; ; fresh = true) {
      if (fresh) await this.#catchUp();
      const ruling = decide(this.state);
      if (!ruling.ok || !ruling.value) {
        // A write proves that it was decided on the latest state. Any other answer must read the log first.
        if (fresh || !log.shared) return ruling;
        continue;
      }
      const after = ruling.after ?? this.apply(this.state, ruling.value);
      this.#unannounced = true;
      const written = await log.append(this.stream, after.seq, ruling.value, this.labelsOf(after, ruling.value));
      this.#unannounced = false;
      if (written) {
        this.state = after;
        return ruling;
      }
      if (!(await this.#catchUp())) {
        this.abandon();
        throw new Error("A log has been deleted or restored. Its players are told to reconnect.");
      }
    }
  }

  /** Says whether there was anything to read. The first reading begins at the latest checkpoint. */
  async #catchUp(): Promise<boolean> {
    const known = this.state.seq;
    const from = known || (await this.store.log.beforeCheckpoint(this.stream));
    try {
      await this.#readAfter(from);
    } catch (error) {
      // If the checkpoint itself is damaged, the rows before it still hold something.
      if (!(error instanceof BadRow) || this.state.seq >= from) throw error;
      await this.#readAfter(0);
    }
    if (this.#unannounced) this.store.log.announce(this.stream, this.state.seq, true);
    this.#unannounced = false;
    this.#behind = false;
    this.#damaged = false;
    return this.state.seq > known;
  }

  async #readAfter(from: number): Promise<void> {
    for await (const { seq, change } of this.store.log.read<Change>(this.stream, from)) {
      try {
        this.state = this.apply(this.state.seq === 0 ? { ...this.state, seq: seq - 1 } : this.state, change);
      } catch (error) {
        throw badRow(this.stream, seq, `cannot be played: ${causeOf(error)}`);
      }
      this.show();
    }
  }
}
