import { RateLimiterMemory } from "rate-limiter-flexible";
import { type Refusal, refuse } from "../cards/result.js";

// For each address, and well above what a household behind one needs.
export const TABLES_AN_HOUR = 60;
export const WRONG_CODES_IN_TEN_MINUTES = 100;
export const CONNECTIONS = 200;
export const PAGE_REQUESTS_A_MINUTE = 3000;

/** So many uses in so many seconds, for each key. */
class Allowance {
  readonly #limiter: RateLimiterMemory | null;
  readonly #refusal: Refusal<"rate-limited">;

  /** With no `points` there is no limit. */
  constructor(points: number, seconds: number, message: string) {
    this.#limiter = points > 0 ? new RateLimiterMemory({ points, duration: seconds }) : null;
    this.#refusal = refuse("rate-limited", message);
  }

  /** Refuses if there is none left. */
  async take(key: string): Promise<Refusal<"rate-limited"> | undefined> {
    return this.#limiter?.consume(key).then(
      () => undefined,
      () => this.#refusal,
    );
  }

  async giveBack(key: string): Promise<void> {
    const count = await this.#limiter?.reward(key);
    // A count with no time limit would otherwise stay for good.
    if (count && count.consumedPoints <= 0) await this.#limiter?.delete(key);
  }
}

export type Limits = Readonly<Record<"requests" | "tables" | "guesses" | "connections", Allowance>>;

/** A `rate` of 0 turns them all off. */
export const createLimits = (rate: number): Limits => ({
  requests: new Allowance(rate, 1, "Too many requests. Slow down."),
  tables: new Allowance(rate && TABLES_AN_HOUR, 3600, "Too many tables have been made from here. Try again later."),
  guesses: new Allowance(rate && WRONG_CODES_IN_TEN_MINUTES, 600, "Too many wrong codes. Try again in ten minutes."),
  connections: new Allowance(rate && CONNECTIONS, 0, "Too many connections from this address."),
});
