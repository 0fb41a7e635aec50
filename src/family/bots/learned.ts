// Written by scripts/learn-policies.js.
import type { PresetName } from "../rules.js";
import { CLUB, type Policy } from "./policies.js";

export const LEARNED: Readonly<Record<PresetName, Policy>> = { four: CLUB, six: CLUB, eight: CLUB, nine: CLUB };
