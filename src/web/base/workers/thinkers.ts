import type { Bots } from "./bots.worker.js";
import type { Caddie } from "./caddie.worker.js";
import type { Solver } from "./solver.worker.js";
import { thinker } from "./thinker.js";

export const askSolver = thinker<Solver>(
  () => new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" }),
);

export const askBots = thinker<Bots>(
  () => new Worker(new URL("./bots.worker.ts", import.meta.url), { type: "module" }),
);

const caddie = (): Worker => new Worker(new URL("./caddie.worker.ts", import.meta.url), { type: "module" });

export const askCaddie = thinker<Caddie>(caddie, { interrupt: true });

/** A second caddie, so that a hint never waits for a review. */
export const askReviewer = thinker<Caddie>(caddie);
