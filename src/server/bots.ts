import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import Tinypool from "tinypool";
import type { AnyMove } from "../games.js";
import type { BotTask } from "./bot-worker.js";
import type { BotTurn } from "./room/autoplay.js";

/** Threads that are started when first needed, and again after they have failed. */
class Threads {
  #pool?: Tinypool;

  constructor(
    private readonly most: number,
    private readonly report: (error: unknown) => void,
  ) {}

  /** How many tasks have no thread yet. */
  get waiting(): number {
    return this.#pool?.queueSize ?? 0;
  }

  async run(task: BotTask): Promise<AnyMove> {
    this.#pool ??= new Tinypool({
      filename: new URL("./bot-worker.js", import.meta.url).href,
      minThreads: 0,
      maxThreads: this.most,
      idleTimeout: 60_000,
    }).on("error", (error) => {
      // A thread that cannot start would leave the tasks waiting for good. This fails them, and their rooms try again.
      this.report(error);
      void this.close();
    });
    return this.#pool.run(task);
  }

  async close(): Promise<void> {
    const pool = this.#pool;
    this.#pool = undefined;
    await pool?.destroy().catch(this.report);
  }
}

/** The computers' threads. Experts have their own, so a quick level never waits for one. */
export class Bots {
  readonly #quick: Threads;
  readonly #experts: Threads;

  /** A move takes at least `paceMs`, so that people can follow it. */
  constructor(
    private readonly paceMs: number,
    report: (error: unknown) => void,
  ) {
    this.#quick = new Threads(1, report);
    this.#experts = new Threads(Math.max(availableParallelism() - 1, 1), report);
  }

  /** How many moves have no thread yet. */
  get waiting(): number {
    return this.#quick.waiting + this.#experts.waiting;
  }

  async think(turn: BotTurn): Promise<AnyMove> {
    const threads = turn.level === "expert" ? this.#experts : this.#quick;
    const [move] = await Promise.all([threads.run({ ...turn, asked: Date.now() }), sleep(this.paceMs)]);
    return move;
  }

  async close(): Promise<void> {
    await Promise.all([this.#quick.close(), this.#experts.close()]);
  }
}
