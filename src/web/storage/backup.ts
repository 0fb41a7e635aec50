// The export file: everything that this browser holds, but for its keys to online seats.
import * as z from "zod/mini";
import { accept, type Result, refuse } from "../../cards/result.js";
import { addGames, allGames } from "./archive.js";
import { Finished, FORMAT, GolfGame, isTrue, LocalMatch, Round, Settings } from "./formats.js";
import { resultsOf, shelved } from "./recording.js";
import { DEFAULT_SETTINGS, useSettings } from "./settings.js";
import { dailies, deals, matches, rounds } from "./shelves.js";

const MAX_MEGABYTES = 100;

const Header = z.object({ app: z.literal("underpar"), format: z.int() });
const Backup = z.object({
  ...Header.shape,
  format: z.literal(FORMAT),
  settings: Settings,
  deals: z.array(GolfGame),
  dailies: z.array(GolfGame),
  rounds: z.array(Round),
  matches: z.array(LocalMatch),
  games: z.array(Finished),
});
type Backup = z.infer<typeof Backup>;

export async function exportAll(): Promise<Blob> {
  const backup = {
    app: "underpar",
    format: FORMAT,
    settings: useSettings.getState(),
    ...shelved(),
    games: await allGames(),
  };
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}

/** Unlike `Blob.text`, a `FileReader` honours the byte-order mark of a file that an editor has saved as UTF-16. */
const textOf = (file: Blob): Promise<string> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string);
    reader.readAsText(file);
  });

async function readBackup(file: Blob): Promise<Result<Backup>> {
  if (file.size > MAX_MEGABYTES * 1e6) return refuse("too-large", `The file is larger than ${MAX_MEGABYTES} MB.`);
  let json: unknown;
  try {
    json = JSON.parse(await textOf(file));
  } catch {
    return refuse("damaged", "The file is damaged or cut short, or is not an Underpar export: it is not JSON.");
  }
  const header = Header.safeParse(json).data;
  if (!header) return refuse("foreign", "The file is not an Underpar export.");
  if (header.format > FORMAT) return refuse("newer", "The file is from a newer Underpar. Update this one first.");

  const backup = Backup.safeParse(json);
  if (!backup.success)
    return refuse("damaged", `The file is damaged at ${z.core.toDotPath(backup.error.issues[0].path)}.`);
  const untrue = [...backup.data.games, ...resultsOf(backup.data)].find((game) => !isTrue(game));
  return untrue
    ? refuse("damaged", `The file is damaged at game ${untrue.id}: its moves do not give its score.`)
    : accept(backup.data);
}

/** Merges a file in, wholly or not at all. What is already here is kept. */
export async function importAll(file: Blob): Promise<Result<{ added: number; known: number }>> {
  const backup = await readBackup(file);
  if (!backup.ok) return backup;
  const { games, settings } = backup.value;
  const added = await addGames(games).catch(() => null);
  if (added === null) return refuse("no-storage", "This browser's storage is full or blocked.");

  deals.merge(backup.value.deals);
  dailies.merge(backup.value.dailies);
  rounds.merge(backup.value.rounds);
  matches.merge(backup.value.matches);
  // A setting that has been changed here outranks the file's.
  const changed = Object.entries(useSettings.getState()).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(DEFAULT_SETTINGS[name as keyof Settings]),
  );
  useSettings.setState({ ...settings, ...Object.fromEntries(changed) });
  return accept({ added, known: games.length - added });
}
