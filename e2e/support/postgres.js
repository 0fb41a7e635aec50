import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import which from "which";
import { freePort } from "./ports.js";

const DEBIAN = "/usr/lib/postgresql";

function findPrograms() {
  if (process.env.POSTGRES_BIN) return process.env.POSTGRES_BIN;
  const onPath = which.sync("pg_ctl", { nothrow: true });
  if (onPath) return dirname(onPath);
  const [newest] = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  if (newest) return join(DEBIAN, newest, "bin");
  throw new Error("PostgreSQL was not found. Install it, or set POSTGRES_BIN to the folder that holds pg_ctl.");
}

/** PostgreSQL will not run as root. */
function unprivileged() {
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  return process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : null;
}

/** A real PostgreSQL of the test's own, in a temporary folder and on loopback. Call `close` when done. */
export async function startPostgres() {
  const programs = findPrograms();
  const user = unprivileged();
  const folder = mkdtempSync(join(tmpdir(), "underpar-postgres-"));
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(programs, program), ["--pgdata", "data", ...args], { cwd: folder, stdio: "pipe", ...user });

  const port = await freePort();
  const settings = `-c listen_addresses=127.0.0.1 -c port=${port} -c unix_socket_directories=''`;
  const postgres = {
    url: `postgres://underpar@127.0.0.1:${port}/postgres`,
    start: () => run("pg_ctl", "start", "--wait", "--log", "log", "--options", settings),
    /** As abrupt as a crash: the next start has to recover. */
    stop: () => run("pg_ctl", "stop", "--wait", "--mode", "immediate"),
    /** The processor time of its processes, as Linux counts it. */
    cpuSeconds() {
      const [pid] = readFileSync(join(folder, "data", "postmaster.pid"), "utf8").split("\n");
      const pids = [
        pid,
        ...String(execFileSync("pgrep", ["-P", pid]))
          .split("\n")
          .filter(Boolean),
      ];
      // Fields 16 and 17 have the time of the children that have ended, in hundredths of a second.
      const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(15, 17).map(Number);
      const secondsOf = (one) => parseInt(readFileSync(`/proc/${one}/schedstat`, "utf8"), 10) / 1e9;
      return pids.reduce((sum, one) => sum + secondsOf(one), (user + system) / 100);
    },
    close() {
      if (existsSync(join(folder, "data", "postmaster.pid"))) postgres.stop();
      rmSync(folder, { recursive: true });
    },
  };
  run("initdb", "--username", "underpar", "--auth", "trust", "--encoding", "UTF8", "--no-locale", "--no-sync");
  postgres.start();
  return postgres;
}
