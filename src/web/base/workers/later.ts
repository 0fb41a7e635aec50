import type { askSolver } from "./thinkers.js";

/** `askSolver` for the code of the first screen, which is kept small: what talks to workers is fetched when it is needed. */
export const askSolverLater: typeof askSolver = async (question, signal) =>
  (await import("./thinkers.js")).askSolver(question, signal);
