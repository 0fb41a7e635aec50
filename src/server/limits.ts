import { availableParallelism } from "node:os";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { type Refusal, refuse } from "../cards/result.js";
import { type Sentence, sentence } from "../cards/sentence.js";

export const MB = 1_000_000;

// For each address, and above what a contest or a club's evening of 200 needs on one Wi-Fi, with two devices each.
export const TABLES_AN_HOUR = 200;
export const WRONG_CODES_IN_TEN_MINUTES = 500;
export const CONNECTIONS = 1000;
export const PAGE_REQUESTS_A_MINUTE = 30_000;
const WAITING_READS = 500;
const TABLE_READS_A_MINUTE = 3000;
const PAST_MATCHES_A_MINUTE = 200;

/** How many reactions each seat may send. */
export const REACTIONS_IN_TEN_SECONDS = 5;

/** A connection is closed if its refused requests in ten seconds add up to this many seconds of its allowance. */
const OVERRUN_SECONDS = 20;

/** So many uses in so many seconds, for each key. */
class Allowance {
  readonly #limiter: RateLimiterMemory | null;
  readonly #refusal: Refusal<"rate-limited">;

  /** With no `points` there is no limit. */
  constructor(points: number, seconds: number, message: Sentence | string) {
    this.#limiter = points > 0 ? new RateLimiterMemory({ points, duration: seconds }) : null;
    this.#refusal = refuse("rate-limited", message);
  }

  /** Refuses if there is none left. */
  async take(key: string, uses = 1): Promise<Refusal<"rate-limited"> | undefined> {
    return this.#limiter?.consume(key, uses).then(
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

/** A `rate` of 0 turns them all off. */
export const createLimits = (rate: number, syncMbADay = 0) => ({
  requests: new Allowance(rate, 1, sentence("Too many requests. Slow down.")),
  overruns: new Allowance(rate && Math.max(rate * OVERRUN_SECONDS, 200), 10, "Far too many requests."),
  reactions: new Allowance(rate && REACTIONS_IN_TEN_SECONDS, 10, sentence("Wait a moment before you say more.")),
  pastMatches: new Allowance(
    rate && PAST_MATCHES_A_MINUTE,
    60,
    sentence("Too many past matches. Try again in a minute."),
  ),
  tableReads: new Allowance(rate && TABLE_READS_A_MINUTE, 60, sentence("Too many requests. Slow down.")),
  tables: new Allowance(
    rate && TABLES_AN_HOUR,
    3600,
    sentence("Too many tables, contests and clubs were made from this network. Try again later."),
  ),
  guesses: new Allowance(
    rate && WRONG_CODES_IN_TEN_MINUTES,
    600,
    sentence("Too many wrong codes. Try again in ten minutes."),
  ),
  connections: new Allowance(rate && CONNECTIONS, 0, "Too many connections from this address."),
  waitingReads: new Allowance(rate && WAITING_READS, 0, sentence("Too many linked devices are using this network.")),
  syncBytes: new Allowance(
    rate && syncMbADay * MB,
    86_400,
    sentence("Too much was saved from this network today. Try again tomorrow."),
  ),
});

export type Limits = Readonly<ReturnType<typeof createLimits>>;

/** What a server opens besides sockets: its own files, the database's, and a few for each thread. */
const RESERVED_FILES = 64 + 8 * availableParallelism();

/**
 * How many connections fit in the system's limit on open files. Players get a little less than all,
 * so that a server which is full of players can still serve `/health` and the app's files.
 * Linked devices that wait for news get a share that cannot keep many players out.
 */
export function connectionLimits(): { readonly all: number; readonly players: number; readonly waiting: number } {
  // Node has raised the soft limit as far as it may. Windows has none, and elsewhere it may be "unlimited".
  const report = process.report.getReport() as { userLimits?: { open_files: { soft: number | string } } };
  const files = Number(report.userLimits?.open_files.soft) || Infinity;
  const spare = files - Math.min(RESERVED_FILES, files / 2);
  return { all: Math.floor(spare * 0.9), players: Math.floor(spare * 0.8), waiting: Math.floor(spare * 0.3) };
}
