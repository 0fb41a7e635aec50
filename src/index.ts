// The library. What is exported here is kept for good: docs/library.md describes each.
export { type Card, cardName, parseCard } from "./cards/card.js";
export { type Random, type Shuffle, seededRandom, shuffler } from "./cards/random.js";
export { type Refusal, RefusalError, type Result, unwrap } from "./cards/result.js";
export * as family from "./family/index.js";
export * as golf from "./golf/index.js";
export * as hangten from "./hangten/index.js";
