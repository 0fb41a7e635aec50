import type { AnyRules, GameName } from "../../../games.js";
import { GAMES } from "../../../games.js";
import { presetOf } from "../../../match/game.js";
import { nameOfPreset } from "../../base/language/names.js";
import { FAMILY_UI } from "../family/ui.js";
import { HANG_TEN_UI } from "../hangten/ui.js";
import type { GameUi } from "./ui.js";

export const UI: Readonly<Record<GameName, GameUi>> = { hangten: HANG_TEN_UI, family: FAMILY_UI };

/** "Six-card". */
export const presetName = (game: GameName, rules: AnyRules): string =>
  nameOfPreset(GAMES[game].presets[presetOf(rules)]);
