import { expose } from "comlink";
import { accept, type Result } from "../../../cards/result.js";
import { storeGames, withDatabase } from "./database.js";
import { type Contents, checkGames, parseContents, parseItems } from "./export-file.js";
import { Finished } from "./formats.js";

declare const FileReaderSync: new () => { readAsText(file: Blob): string };

let games: Finished[] = [];

const api = {
  /** Checks a file's finished games and holds them. Gives the rest of the file. */
  read(file: Blob, onProgress: (done: number, total: number) => void): Result<Contents> {
    // Unlike `Blob.text`, this honours the byte-order mark of a file that an editor has saved as UTF-16.
    const contents = parseContents(new FileReaderSync().readAsText(file));
    if (!contents.ok) return contents;
    const parsed = parseItems(contents.value, "games", Finished);
    if (!parsed.ok) return parsed;
    games = parsed.value;
    const step = Math.ceil(games.length / 100);
    const checked = checkGames(games, (done) => done % step === 0 && onProgress(done, games.length));
    return checked.ok ? accept({ ...contents.value, games: undefined }) : checked;
  },

  async store(): Promise<{ added: number; known: number }> {
    const added = await withDatabase((database) => storeGames(database, games));
    return { added, known: games.length - added };
  },
};
export type Importer = typeof api;
expose(api);
