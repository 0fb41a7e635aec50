import { createHash, randomBytes, randomInt } from "node:crypto";
import type { Random } from "../cards/random.js";

const RANGE = 2 ** 47;

/** The system's secure randomness, for shuffles and codes. */
export const secureRandom: Random = () => randomInt(RANGE) / RANGE;

export const newToken = (): string => randomBytes(18).toString("base64url");

/** A token's hash. It is all that the database and other servers ever hold of one. */
export const keyOf = (token: string): string => createHash("sha256").update(token).digest("base64url");
