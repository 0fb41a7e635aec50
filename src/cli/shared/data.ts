// Where a server keeps its tables. `serve` and the operator's commands find it in the same way.
import { Option } from "commander";
import { fail, textOption } from "./options.js";

export const dataOption = (): Option =>
  textOption("--data <folder>", "where tables are kept (default: your application-data folder)");

const postgresUrl = (url: string): string =>
  /^postgres(ql)?:\/\//.test(url) ? url : fail("--database-url takes a URL that begins with postgres://.");

export function databaseUrlOption(): Option {
  // A template with nothing filled in leaves the variable empty.
  if (process.env.UNDERPAR_DATABASE_URL === "") delete process.env.UNDERPAR_DATABASE_URL;
  return new Option("--database-url <url>", "tables are kept in this PostgreSQL database, which servers can share")
    .env("UNDERPAR_DATABASE_URL")
    .argParser(postgresUrl);
}

export async function defaultFolder(): Promise<string> {
  // Merely loading this throws for a user with no home, such as a container's.
  const { default: envPaths } = await import("env-paths").catch(() =>
    fail("This user has no home folder to keep tables in. Name a folder with --data."),
  );
  return envPaths("underpar", { suffix: "" }).data;
}
