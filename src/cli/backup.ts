import { createReadStream, createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Command } from "commander";
import { dataOption, defaultFolder } from "./shared/data.js";
import { fail } from "./shared/options.js";

export function addBackup(program: Command): void {
  program
    .command("backup")
    .description("copy the server's SQLite database, even while the server runs")
    .argument("<file>", "a file that does not exist yet, or - for standard output")
    .addOption(dataOption())
    .action(async (file: string, { data }: { data?: string }) => {
      if (!data && process.env.UNDERPAR_DATABASE_URL) fail("The tables are in PostgreSQL. Back them up with pg_dump.");
      if (file === "-" && process.stdout.isTTY) fail("A terminal would spoil the copy. Send it to a file or a pipe.");
      await backUp(data ?? (await defaultFolder()), file).catch((error) => fail(`Cannot back up: ${error.message}`));
    });
}

/** SQLite writes a copy only to a file. It is made beside the database, since a container may have no other disk. */
async function backUp(folder: string, file: string): Promise<void> {
  const { copySqlite, existingFile } = await import("../server/store/sqlite.js");
  const database = existingFile(folder);
  const scratch = await mkdtemp(join(folder, "backup-"));
  try {
    const copy = join(scratch, "copy.db");
    copySqlite(database, copy);
    const output = file === "-" ? process.stdout : createWriteStream(file, { flags: "wx", mode: 0o600 });
    await pipeline(createReadStream(copy), output);
  } finally {
    await rm(scratch, { recursive: true });
  }
}
