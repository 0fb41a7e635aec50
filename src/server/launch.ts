import { once } from "node:events";
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { type Result, unwrap } from "../cards/result.js";
import type { Urls } from "./addresses.js";
import type { Options, RunningServer } from "./server.js";

/** They keep the heap small, and its collection from holding up answers. docs/performance.md has what each is worth. */
const HEAP_FLAGS = [
  // Left alone, V8 lets garbage grow to four times the live heap,
  "--heap-growing-percent=40",
  // marks it in tasks that come between answers,
  "--no-incremental-marking-task",
  // and does so on more threads than a small machine has cores.
  `--concurrent-marking-max-worker-num=${Math.ceil(availableParallelism() / 2)}`,
];

/** Starts the server in a thread, because V8 reads its flags as it makes a heap, and this thread's is made already. */
export async function launch(options: Options): Promise<RunningServer> {
  for (const flag of HEAP_FLAGS) setFlagsFromString(flag);
  const thread = new Worker(new URL("./thread.js", import.meta.url), { workerData: options });
  const [started] = (await once(thread, "message")) as [Result<Urls>];
  if (!started.ok) await thread.terminate();
  return {
    urls: unwrap(started),
    async close() {
      thread.postMessage("close");
      await once(thread, "exit");
    },
  };
}
