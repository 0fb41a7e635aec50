import { type Commit, groupCommit } from "./batch.js";
import type { Database } from "./database.js";

/** How often to look for work that another server has stored. */
const POLL_MS = 1000;

/** How long a server has for work that it takes. After that, any server may take it again. */
export const LEASE_MS = 15_000;

/** Work that keeps failing is tried less and less often, but at least this often. */
const LONGEST_RETRY_MS = 3_600_000;

const MAX_RUNNING = 50;

/** Work to do at a time. A subject has one row of each kind, so this replaces any that it had. */
export interface Due {
  readonly kind: string;
  /** In milliseconds since 1970. */
  readonly at: number;
  readonly detail?: unknown;
}

/** Ends an insert into `due`. */
export const REPLACE_DUE =
  "on conflict (subject, kind) do update set at = excluded.at, detail = excluded.detail, tries = 0";

export interface Task<Detail = unknown> {
  readonly subject: string;
  readonly detail: Detail;
  /** How often it has been taken, with this time. */
  readonly tries: number;
}

/**
 * Does a task, and gives the time at which to run again, or `null` if it is finished. If it throws, it is tried again.
 * It must be safe to repeat, since a server may stop between doing the work and saying so.
 */
export type Worker<Detail = unknown> = (task: Task<Detail>) => Promise<number | null>;

type Taken = Task<string> & { readonly kind: string };

/** The transactional outbox: rows with a time, and the one loop that takes those whose time has come. */
export class DueWork {
  readonly #workers = new Map<string, Worker<never>>();
  readonly #running = new Set<Promise<void>>();
  readonly #commit: Commit;
  #stopped = true;
  #looking?: Promise<void>;
  #timer?: NodeJS.Timeout;
  /** When to look next. */
  #next = Infinity;

  constructor(
    private readonly database: Database,
    private readonly report: (error: unknown) => void,
  ) {
    this.#commit = groupCommit(database);
  }

  handle<Detail>(kind: string, worker: Worker<Detail>): void {
    this.#workers.set(kind, worker);
  }

  start(): void {
    this.#stopped = false;
    this.expect(0);
  }

  /** A row with this time has been stored, so the loop need not wait for its next poll. */
  expect(at: number): void {
    if (at >= this.#next || this.#stopped) return;
    this.#next = at;
    clearTimeout(this.#timer);
    if (!this.#looking) this.#timer = setTimeout(() => this.#look(), Math.max(at - Date.now(), 0));
  }

  /** Takes no more, and waits for the work in hand. */
  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await this.#looking;
    await Promise.all(this.#running);
  }

  #look(): void {
    this.#next = Date.now() + POLL_MS;
    this.#looking = this.#take()
      .catch(this.report)
      .then(() => {
        const next = Math.min(this.#next, Date.now() + POLL_MS);
        this.#looking = undefined;
        this.#next = Infinity;
        this.expect(next);
      });
  }

  async #take(): Promise<void> {
    const { query, skipLocked } = this.database;
    const room = MAX_RUNNING - this.#running.size;
    if (room === 0) return;
    // Reading first spares a quiet server a write each second.
    const [first] = await query<{ at: number }>("select at from due order by at limit 1");
    const now = Date.now();
    if (!first || first.at > now) return this.expect(Number(first?.at ?? Infinity));

    const lease = now + LEASE_MS;
    const taken = await query<Taken>(
      `update due set at = $1, tries = tries + 1 where (subject, kind) in (
        select subject, kind from due where at <= $2 order by at limit $3 ${skipLocked}
      ) returning subject, kind, detail, tries`,
      [lease, now, room],
    );
    for (const task of taken) {
      const running: Promise<void> = this.#run(task, lease).then(() => {
        this.#running.delete(running);
        this.expect(0);
      });
      this.#running.add(running);
    }
    if (taken.length > 0) this.expect(0);
  }

  async #run(task: Taken, lease: number): Promise<void> {
    const { subject, kind, tries } = task;
    const again = await this.#work(task).catch((error) => {
      if (!this.#stopped) this.report(error);
      return Date.now() + Math.min(POLL_MS * 2 ** (tries - 1), LONGEST_RETRY_MS);
    });
    // A row that has been replaced in the meantime is other work, and stays.
    const mine = [subject, kind, lease, tries];
    await this.#commit(
      subject,
      again === null
        ? ["delete from due where subject = $1 and kind = $2 and at = $3 and tries = $4", mine]
        : ["update due set at = $1 where subject = $2 and kind = $3 and at = $4 and tries = $5", [again, ...mine]],
    ).catch(this.report);
  }

  async #work({ subject, kind, detail, tries }: Taken): Promise<number | null> {
    const worker = this.#workers.get(kind);
    if (!worker) throw new Error(`Work of the kind "${kind}" is due, and this release does not know it.`);
    return worker({ subject, detail: JSON.parse(detail) as never, tries });
  }
}
