import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MAIN } from "./command.js";

/**
 * Starts the built server, on a free port unless one is given, with a data folder of its own.
 * Computers do not pause and nothing is rate-limited, unless `flags` say otherwise. It may open `files` files.
 * Call `close` when done.
 */
export async function startServer({
  port = 0,
  flags = [],
  files,
  env,
  data = mkdtempSync(join(tmpdir(), "underpar-")),
} = {}) {
  let child = null;
  const server = {
    url: "",
    port,
    data,
    stdout: "",
    stderr: "",

    /** Starts it again after `kill`, on the same port and with the same data. */
    async start() {
      const args = ["serve", "--port", String(server.port), "--data", data, "--pace", "0", "--rate-limit", "0"];
      const [program, ...rest] = [...(files ? ["prlimit", `--nofile=${files}`] : []), process.execPath, MAIN, ...args];
      child = spawn(program, [...rest, ...flags], {
        env: { ...process.env, ...env },
        stdio: ["ignore", "pipe", "pipe"],
      });
      child.stdout.setEncoding("utf8").on("data", (text) => (server.stdout += text));
      child.stderr.setEncoding("utf8").on("data", (text) => (server.stderr += text));
      const [first] = await Promise.race([once(child.stdout, "data"), once(child, "close")]);
      if (typeof first !== "string") throw new Error(`The server did not start: ${server.stderr}`);
      server.url = first.match(/http:\S+/)[0];
      server.port = Number(new URL(server.url).port);
    },

    /** Gives the exit status, once it has ended. */
    async kill(signal = "SIGKILL") {
      if (child.kill(signal)) await once(child, "close");
      return child.exitCode;
    },

    async restart() {
      await server.kill();
      await server.start();
    },

    async close() {
      await server.kill();
      rmSync(data, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}
