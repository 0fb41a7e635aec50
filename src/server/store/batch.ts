import { setTimeout as sleep } from "node:timers/promises";
import type { Database, Statement } from "./database.js";

const MAX_BATCH = 1000;

/** While items come faster than one at a time, batches begin at least this far apart. */
const BUSY_GAP_MS = 8;

/**
 * Turns work on many items into work on one. Whatever arrives while a batch is being done makes up the next,
 * so a quiet server adds no delay, and a busy one pays for one sync where it would pay for hundreds.
 */
export function batched<Item, Outcome>(
  work: (items: Item[]) => Promise<Outcome>,
  most = MAX_BATCH,
): (item: Item) => Promise<Outcome> {
  const waiting: { item: Item; settle: (outcome: Promise<Outcome>) => void }[] = [];
  let working = false;

  async function drain(): Promise<void> {
    while (waiting.length > 0) {
      const batch = waiting.splice(0, most);
      const outcome = work(batch.map(({ item }) => item));
      for (const { settle } of batch) settle(outcome);
      await Promise.allSettled([outcome, batch.length > 1 && sleep(BUSY_GAP_MS)]);
    }
    working = false;
  }

  return (item) =>
    new Promise((settle) => {
      waiting.push({ item, settle });
      if (!working) setImmediate(drain);
      working = true;
    });
}

/** The most transactions in one commit. More would keep a move waiting for the database. */
const MAX_TRANSACTIONS = 20;

/** Runs statements as a transaction, and gives the rows of each. `subject` names the row that it locks first. */
export type Commit = (subject: string, ...statements: Statement[]) => Promise<unknown[][]>;

/** Gives transactions that arrive together one commit. */
export function groupCommit({ transaction }: Database): Commit {
  type Job = { readonly subject: string; readonly statements: Statement[]; rows: unknown[][] };
  const commit = batched(async (jobs: Job[]) => {
    // Two servers that lock rows in the same order cannot deadlock.
    jobs.sort((a, b) => (a.subject < b.subject ? -1 : Number(a.subject > b.subject)));
    const rows = await transaction(jobs.flatMap(({ statements }) => statements));
    for (const job of jobs) job.rows = rows.splice(0, job.statements.length);
  }, MAX_TRANSACTIONS);

  return async (subject, ...statements) => {
    const job: Job = { subject, statements, rows: [] };
    await commit(job);
    return job.rows;
  };
}
