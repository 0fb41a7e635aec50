// tsc never deletes, so a renamed module would stay in the package.
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
