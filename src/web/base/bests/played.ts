import { GAMES } from "../../../games.js";
import { allHoles, gamesOfPreset } from "../storage/archive.js";
import type { Summary } from "../storage/database.js";

/** Every finished game of one kind, in any preset, oldest first. */
export async function allPlayed(game: Summary["game"]): Promise<Summary[]> {
  if (game === "golf") return allHoles();
  const presets = await Promise.all(Object.keys(GAMES[game].presets).map((preset) => gamesOfPreset(game, preset)));
  return presets.flat().sort((a, b) => a.finishedAt - b.finishedAt);
}
