// The other end of launch.ts.
import { once } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { accept, RefusalError, refuse } from "../cards/result.js";
import { startServer } from "./server.js";

const launcher = parentPort as MessagePort;

try {
  const server = await startServer(workerData);
  launcher.postMessage(accept(server.urls));
  await once(launcher, "message");
  await server.close();
  // A client that never answers the goodbye would keep the thread alive.
  process.exit(0);
} catch (error) {
  if (!(error instanceof RefusalError)) throw error;
  launcher.postMessage(refuse(error.code, error.message));
}
