import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "underpar-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The server that is built in `folder`, in a process of its own. Its limits are on, as they are by default. */
export async function startServer(folder, flags = ["--data", scratchFolder()]) {
  const args = [join(folder, "dist/cli/main.js"), "serve", "--port", "0", "--trust-proxy", "loopback", ...flags];
  // On Linux a process's peak memory starts at its parent's size, so its parent is a small shell.
  const shell = ["-c", '"$@"; exit', "sh", process.execPath, ...args];
  const child = spawn("sh", shell, { stdio: ["ignore", "pipe", "inherit"], detached: true });
  const kill = (signal) => child.exitCode === null && child.signalCode === null && process.kill(-child.pid, signal);
  process.prependListener("exit", () => kill("SIGKILL"));
  const url = new URL(String(await once(child.stdout, "data")).match(/http:\S+/)[0]);
  child.stdout.resume();
  return {
    url: url.origin,
    port: url.port,
    async metrics() {
      const text = await (await fetch(new URL("metrics", url))).text();
      return (name) => Number(text.match(new RegExp(`^${name} (.*)`, "m"))[1]);
    },
    async stop() {
      if (kill("SIGTERM")) await once(child, "close");
    },
  };
}

/** Adds to `tables` until there are so many, fifty at a time. */
export async function fill(tables, size, open) {
  let opening = tables.length;
  const opener = async () => {
    while (opening < size) tables.push(await open(opening++));
  };
  await Promise.all(Array.from({ length: 50 }, opener));
}

async function sample(servers) {
  const readers = await Promise.all(servers.map((server) => server.metrics()));
  const sum = (name) => readers.reduce((total, read) => total + read(name), 0);
  const { user, system } = process.cpuUsage();
  return {
    seconds: performance.now() / 1000,
    generator: (user + system) / 1e6,
    cpu: sum("process_cpu_seconds_total"),
    busy: sum("underpar_busy_seconds") / servers.length,
    changes: sum("underpar_changes_total"),
    commits: sum("underpar_commit_seconds_count"),
    committing: sum("underpar_commit_seconds_sum"),
    megabytes: sum("underpar_peak_memory_bytes") / 1e6,
  };
}

export const percentile = (values, share) => Float64Array.from(values).sort()[Math.floor(values.length * share)];

/** Lets these tables or entrants play for a time. A change is anyone's move, a computer's included. */
export async function play(servers, actors, seconds) {
  const [waits, computers] = [[], []];
  const before = await sample(servers);
  const end = performance.now() + seconds * 1000;
  const [after] = await Promise.all([
    sleep(seconds * 1000).then(() => sample(servers)),
    ...actors.map((actor) => actor.playUntil(end, waits, computers)),
  ]);
  const grown = (name) => after[name] - before[name];
  return {
    size: actors.length,
    answered: waits.length / seconds,
    rate: grown("changes") / grown("seconds"),
    median: percentile(waits, 0.5),
    p99: percentile(waits, 0.99),
    computer: percentile(computers, 0.99),
    megabytes: after.megabytes,
    cpuPerMove: (grown("cpu") / grown("changes")) * 1e6,
    busy: grown("busy") / grown("seconds"),
    generator: grown("generator") / grown("seconds"),
    commit: (grown("committing") / grown("commits")) * 1000,
  };
}

export async function closeAll(servers, actors) {
  await Promise.all(servers.map((server) => server.stop()));
  for (const actor of actors) actor.close();
}
