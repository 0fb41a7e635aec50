import { type Command, Option } from "commander";
import { RefusalError, unwrap } from "../cards/result.js";
import { allOf } from "../cards/words.js";
import { OTHER_VENUES, parseCode } from "../protocol/code.js";
import type { Database } from "../server/store/database.js";
import { databaseUrlOption, dataOption, defaultFolder } from "./shared/data.js";
import { fail } from "./shared/options.js";
import { print } from "./shared/output.js";

interface Flags {
  readonly kind?: string;
  readonly data?: string;
  readonly databaseUrl?: string;
}

export function addDelete(program: Command): void {
  program
    .command("delete")
    .description("delete a table, contest or club for good, even while the server runs")
    .argument("<code>", "its code, or its link")
    .addOption(
      new Option("--kind <kind>", "which is meant, if several have the code").choices(["table", ...OTHER_VENUES]),
    )
    .addOption(dataOption())
    .addOption(databaseUrlOption())
    .action(async (text: string, flags: Flags) => {
      const code = unwrap(parseCode(text));
      const database = await open(flags).catch(failToUse);
      await deleteByCode(database, code, flags.kind)
        .catch(failToUse)
        .finally(() => database.close());
    });
}

function failToUse(error: Error): never {
  if (error instanceof RefusalError) throw error;
  fail(`Cannot use the database: ${error.message}`);
}

async function open({ data, databaseUrl }: Flags): Promise<Database> {
  // A connection that breaks fails its query too, and that is reported.
  if (databaseUrl) return (await import("../server/store/postgres.js")).openPostgres(databaseUrl, () => {});
  return (await import("../server/store/sqlite.js")).joinSqlite(data ?? (await defaultFolder()));
}

async function deleteByCode(database: Database, code: string, kind?: string): Promise<void> {
  const { deleteRoom, kindOf, namesWithCode } = await import("../server/store/deletion.js");
  const names = (await namesWithCode(database, code)).filter((name) => !kind || kindOf(name) === kind);
  if (names.length === 0) fail(`${kind ? `No ${kind}` : "Nothing"} has the code ${code}.`);
  if (names.length > 1) {
    fail(`${code} is the code of ${allOf(names.map((name) => `a ${kindOf(name)}`))}. Choose one with --kind.`);
  }
  await deleteRoom(database, names[0]);
  await print(`Deleted the ${kindOf(names[0])} ${code}.`);
}
