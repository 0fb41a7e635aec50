import { plural, t } from "@lingui/core/macro";
import type { AnyRules, AnyView, GameName } from "../../../games.js";
import { GAMES } from "../../../games.js";
import { presetOf } from "../../../match/game.js";
import { nameOfGame, nameOfPreset } from "../../base/language/names.js";
import { FAMILY_UI } from "../family/ui.js";
import { HANG_TEN_UI } from "../hangten/ui.js";
import type { GameUi } from "./ui.js";

export const UI: Readonly<Record<GameName, GameUi>> = { hangten: HANG_TEN_UI, family: FAMILY_UI };

/** "Six-card". */
export const presetName = (game: GameName, rules: AnyRules): string =>
  nameOfPreset(GAMES[game].presets[presetOf(rules)]);

/** "9 holes of Six-card Family Golf". */
export const matchName = ({ game, rules, holes }: Pick<AnyView, "game" | "rules" | "holes">): string =>
  t`${plural(holes, { one: "# hole", other: "# holes" })} of ${{ preset: presetName(game, rules) }} ${{ game: nameOfGame(game) }}`;
