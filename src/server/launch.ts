import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { type Result, unwrap } from "../cards/result.js";
import type { Urls } from "./addresses.js";
import type { Options, RunningServer } from "./server.js";

/** Room for a table's state to be replaced by the next move before it is old enough to be costly to collect. */
const YOUNG_GENERATION_MB = 192;

/** Starts the server in a thread, because a running process can choose the size of a new thread's heap but not its own. */
export async function launch(options: Options): Promise<RunningServer> {
  // Left alone, V8 lets garbage grow to four times the live heap, and marks it in tasks that hold answers up for 100 ms.
  setFlagsFromString("--heap-growing-percent=100");
  setFlagsFromString("--no-incremental-marking-task");
  const thread = new Worker(new URL("./thread.js", import.meta.url), {
    workerData: options,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
  });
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
