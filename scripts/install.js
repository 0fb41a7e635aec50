// Installs the dependencies if they are missing or older than the lockfile, so that a bare clone needs no set-up.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  // Without scripts, or `prepare` would come back here. Not global, which an install from git passes down.
  execSync("npm ci --prefer-offline --include=dev --ignore-scripts --global=false --dry-run=false", {
    stdio: ["ignore", 2, 2],
  });
}
