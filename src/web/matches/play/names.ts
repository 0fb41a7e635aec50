import { t } from "@lingui/core/macro";
import type { Level } from "../../../match/seats.js";

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  casual: t({ message: "Casual", context: "a computer's level" }),
  club: t({ message: "Club", context: "a computer's level" }),
  expert: t({ message: "Expert", context: "a computer's level" }),
};
