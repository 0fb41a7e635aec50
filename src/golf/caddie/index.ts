// The engine. A page that only shows its results imports sight.ts and review.ts, which are light.
export { type Hint, hint } from "./hint.js";
export { type Sight, sightOf } from "./sight.js";
export { reviewStep } from "./step.js";
