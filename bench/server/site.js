import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { openTable } from "./table.js";

const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const OPENED_AT_ONCE = 50;

/** The built server in a process of its own, and the tables that play on it. */
export async function openSite({ durable, profile }) {
  const data = mkdtempSync(join(tmpdir(), "underpar-bench-"));
  const flags = ["--port", "0", "--rate-limit", "0", ...(durable ? ["--data", data] : ["--in-memory"])];
  const server = spawn(process.execPath, [...(profile ? ["--cpu-prof"] : []), MAIN, "serve", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => {
    server.kill("SIGKILL");
    rmSync(data, { recursive: true, force: true });
  });
  const url = new URL(String(await once(server.stdout, "data")).match(/http:\S+/)[0]);
  const tables = [];

  async function sample() {
    const text = await (await fetch(new URL("metrics", url))).text();
    const read = (name) => Number(text.match(new RegExp(`^${name} (.*)`, "m"))[1]);
    const { user, system } = process.cpuUsage();
    return {
      seconds: performance.now() / 1000,
      generator: (user + system) / 1e6,
      cpu: read("process_cpu_seconds_total"),
      busy: read("underpar_busy_seconds"),
      commits: read("underpar_commit_seconds_count"),
      committing: read("underpar_commit_seconds_sum"),
      megabytes: read("underpar_peak_memory_bytes") / 1e6,
    };
  }

  return {
    async grow(size) {
      while (tables.length < size) {
        const length = Math.min(OPENED_AT_ONCE, size - tables.length);
        tables.push(...(await Promise.all(Array.from({ length }, () => openTable(url.port)))));
      }
    },

    /**
     * Each table moves every `gap` milliseconds, or with 0 as fast as it can. A move is timed from when it was due,
     * so a stall counts against every move that it held up, in the generator too.
     */
    async play(seconds, gap) {
      const waits = [];
      const before = await sample();
      const start = performance.now();
      const end = start + seconds * 1000;
      await Promise.all(
        tables.map(async (table) => {
          let due = start + Math.random() * gap;
          while (due < end && performance.now() < end) {
            if (due > performance.now()) await sleep(Math.ceil(due - performance.now()));
            await table.play();
            waits.push(performance.now() - due);
            due = gap ? due + gap : performance.now();
          }
        }),
      );
      const after = await sample();
      const grown = (name) => after[name] - before[name];
      const sorted = Float64Array.from(waits).sort();
      return {
        tables: tables.length,
        rate: waits.length / grown("seconds"),
        median: sorted[sorted.length >> 1],
        p99: sorted[Math.floor(sorted.length * 0.99)],
        megabytes: after.megabytes,
        cpuPerMove: (grown("cpu") / waits.length) * 1e6,
        busy: grown("busy") / grown("seconds"),
        cores: grown("cpu") / grown("seconds"),
        generator: grown("generator") / grown("seconds"),
        commit: (grown("committing") / grown("commits")) * 1000,
        group: waits.length / grown("commits"),
      };
    },

    async close() {
      server.kill("SIGTERM");
      await once(server, "exit");
      for (const table of tables) table.close();
    },
  };
}
