import { availableParallelism } from "node:os";
import type { Option } from "commander";
import { numberOption } from "./options.js";

const MAX_JOBS = 256;

/** The exit status after Ctrl-C. */
export const INTERRUPTED = 130;

export const jobsOption = (): Option =>
  numberOption("--jobs <number>", "how many cores to use", 1, MAX_JOBS).default(availableParallelism(), "all");

export interface Work<Task, Answer> {
  /** A module whose default export answers one task. */
  readonly worker: URL;
  readonly jobs: number;
  /** Taken one at a time, so there may be any number of them. */
  readonly tasks: Iterator<Task>;
  /** If it gives a promise, the next task waits for that. */
  readonly onAnswer: (answer: Answer) => unknown;
}

/** Answers tasks on worker threads, in any order, until they run out or Ctrl-C is pressed. Says if they ran out. */
export async function runInPool<Task, Answer>({ worker, jobs, tasks, onAnswer }: Work<Task, Answer>): Promise<boolean> {
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({ filename: worker.href, minThreads: 1, maxThreads: jobs, idleTimeout: 1000 });
  let stopped = false;
  const feed = async (): Promise<void> => {
    for (let task = tasks.next(); !task.done; task = tasks.next()) {
      const answer = await pool.run(task.value);
      if (stopped) return;
      await onAnswer(answer);
    }
  };
  // The listener stays until the result is printed and the process ends, since a Ctrl-C under npm arrives twice.
  const interrupted = new Promise<boolean>((resolve) => process.on("SIGINT", () => resolve(false)));
  try {
    // Two tasks for each thread, so that it never waits for its next.
    return await Promise.race([interrupted, Promise.all(Array.from({ length: 2 * jobs }, feed)).then(() => true)]);
  } finally {
    stopped = true;
    pool.cancelPendingTasks();
    await pool.destroy();
  }
}
