// The release that the benchmarks measure against, in the same run as the checkout.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const RELEASE = "945cc22";

/** Builds the release from git history, unless an earlier run has, and gives its folder. */
export function buildRelease() {
  const folder = join(tmpdir(), `underpar-release-${RELEASE}`);
  // The app is the last thing to be built.
  if (existsSync(join(folder, "dist/web/index.html"))) return folder;
  console.error(`Building release ${RELEASE} in ${folder}`);
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync("git", ["archive", RELEASE], {
    cwd: new URL("..", import.meta.url),
    maxBuffer: 2 ** 28,
  });
  execFileSync("tar", ["-x"], { cwd: folder, input: archive });
  // Installing runs the build.
  execFileSync("npm", ["ci", "--silent"], { cwd: folder, stdio: ["ignore", process.stderr, process.stderr] });
  return folder;
}
