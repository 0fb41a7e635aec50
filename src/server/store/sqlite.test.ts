import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "libsql";
import { expect, onTestFinished, test } from "vitest";
// The built module, since its thread runs JavaScript.
import { openSqlite } from "../../../dist/server/store/sqlite.js";
import { Log } from "./log.js";

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "underpar-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("a write is synced and committed when it is answered, even after another statement has failed", async () => {
  const folder = newFolder();
  const database = await openSqlite(folder);
  const log = new Log(database, () => {});
  const other = new Sqlite(join(folder, "underpar.db"));
  other.exec("begin immediate");
  await expect(database.query("delete from changes")).rejects.toThrow("database is locked");
  other.exec("rollback");

  expect(await log.append({ room: "ROOM", part: 0 }, 1, { kind: "reopen" }, { game: "hangten" })).toBe(true);
  expect(other.prepare("select room, seq from changes").all()).toEqual([{ room: "ROOM", seq: 1 }]);
  expect(await database.query("pragma synchronous")).toEqual([{ synchronous: 2 }]);
  other.close();
  await database.close();
});

test("a file that is not a database is refused, with the cause", async () => {
  const folder = newFolder();
  writeFileSync(join(folder, "underpar.db"), "A shopping list, long enough to be mistaken for a header.".repeat(9));
  await expect(openSqlite(folder)).rejects.toThrow("not a database");
});

test.skipIf(process.platform === "win32")("no other user can read the decks, whatever the folder allows", async () => {
  const folder = newFolder();
  const database = await openSqlite(folder);
  await new Log(database, () => {}).append({ room: "ROOM", part: 0 }, 1, { kind: "reopen" }, { game: "hangten" });
  for (const name of ["underpar.db", "underpar.db-wal"]) expect(statSync(join(folder, name)).mode & 0o777).toBe(0o600);
  await database.close();
});
