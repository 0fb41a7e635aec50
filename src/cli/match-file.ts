// Saved matches. The file is one of the app's exports, so that its Import opens them: see web/base/storage/formats.ts.
import { createHash } from "node:crypto";
import { appendFile, writeFile } from "node:fs/promises";
import { quote } from "../cards/words.js";
import type { GameName } from "../games.js";
import { parseLevel } from "../match/seats.js";
import type { Played } from "./match-worker.js";
import { fail } from "./shared/options.js";

/** About 15 MB of them. */
export const MAX_SAVED = 1000;

const FORMAT = 2;
const MAX_NAME = 40;

const failToWrite = (path: string) => (error: Error) => fail(`Cannot write ${quote(path, 200)}: ${error.message}`);

/** Fails now, and not after the matches, if the file cannot be written. What it holds is left as it is. */
export const checkWritable = (path: string): Promise<void> => appendFile(path, "").catch(failToWrite(path));

export async function saveMatches(
  path: string,
  game: GameName,
  names: readonly string[],
  matches: readonly Played[],
): Promise<void> {
  const entrants = names.map((name, i) => {
    const level = parseLevel(name);
    return { name: `${[...name].slice(0, MAX_NAME).join("")} (${i + 1})`, level: level.ok ? level.value : null };
  });
  const now = Date.now();
  const games = matches
    .toSorted((a, b) => a.number - b.number)
    .map(({ number, record, seating, outcomes }) => {
      const players = seating.map((player) => entrants[player]);
      // The same match has the same id, so importing it twice keeps one.
      const id = createHash("sha256")
        .update(JSON.stringify([game, record, players]))
        .digest("base64url");
      const totals = seating.map((player) => outcomes[player].total);
      return { id, game, record, players, seat: null, totals, assisted: false, finishedAt: now - MAX_SAVED + number };
    });
  await writeFile(path, `${JSON.stringify({ app: "underpar", format: FORMAT, games })}\n`).catch(failToWrite(path));
}
