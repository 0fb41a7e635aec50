// Runs the server that is built in the given folder, and answers each message with its heap's figures.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GCProfiler } from "node:v8";

const [folder, data] = process.argv.slice(2);
const { startServer } = await import(pathToFileURL(join(folder, "dist/server/server.js")));
const options = { port: 0, host: "127.0.0.1", rateLimit: 50, pace: 0, expireDays: 1, logLevel: "warn" };
const { urls } = await startServer({ ...options, data, trustProxy: ["loopback"] });

const used = ({ heapStatistics }) => heapStatistics.usedHeapSize;
const profiler = new GCProfiler();
let freed = 0;
profiler.start();

process.on("disconnect", () => process.exit());
process.on("message", () => {
  gc();
  for (const { beforeGC, afterGC } of profiler.stop().statistics) freed += used(beforeGC) - used(afterGC);
  profiler.start();
  const retained = process.memoryUsage().heapUsed;
  process.send({ retained, allocated: retained + freed });
});
process.send(new URL(urls.local).port);
