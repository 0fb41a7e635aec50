import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import Tinypool from "tinypool";
import type { AnyMove } from "../games.js";
import type { BotTurn } from "./room/autoplay.js";

const pool = (maxThreads: number): Tinypool =>
  new Tinypool({
    filename: new URL("./bot-worker.js", import.meta.url).href,
    minThreads: 0,
    maxThreads,
    idleTimeout: 60_000,
  });

/** The computers' threads, started when first needed. Experts have their own, so a quick level never waits for one. */
export class Bots {
  readonly #quick = pool(1);
  readonly #experts = pool(Math.max(availableParallelism() - 1, 1));

  /** A move takes at least `paceMs`, so that people can follow it. */
  constructor(private readonly paceMs: number) {}

  /** How many moves have no thread yet. */
  get waiting(): number {
    return this.#quick.queueSize + this.#experts.queueSize;
  }

  async think(turn: BotTurn): Promise<AnyMove> {
    const threads = turn.level === "expert" ? this.#experts : this.#quick;
    const [move] = await Promise.all([threads.run(turn), sleep(this.paceMs)]);
    return move;
  }

  async close(): Promise<void> {
    await Promise.all([this.#quick.destroy(), this.#experts.destroy()]);
  }
}
