import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MAIN, underpar } from "../../e2e/support/command.js";
import { gather, rejoin } from "../../e2e/support/players.js";
import { startServer } from "../../e2e/support/server.js";

test("a copy from a running server holds its latest change, is private, and overwrites nothing", async () => {
  const server = await startServer();
  onTestFinished(server.close);
  const [host] = await gather([server], { bots: 3 });
  const data = mkdtempSync(join(tmpdir(), "underpar-"));
  const copy = join(data, "underpar.db");
  const backUp = (file) => ["backup", file, "--data", server.data];

  expect(underpar(backUp(copy)).status).toBe(0);
  expect(statSync(copy).mode & 0o777).toBe(0o600);
  expect(execFileSync(process.execPath, [MAIN, ...backUp("-")]).equals(readFileSync(copy))).toBe(true);
  expect(underpar(backUp(copy))).toMatchObject({ status: 2, stderr: expect.stringContaining("already exists") });
  expect(readdirSync(server.data).filter((name) => name.startsWith("backup"))).toEqual([]);

  const restored = await startServer({ data });
  onTestFinished(restored.close);
  expect((await rejoin(restored, host)).table).toEqual(host.table);
});

test.each([
  ["backup", "-"],
  ["delete", "BKTRZF"],
])("%s makes no database where there is none", (...args) => {
  expect(underpar([...args, "--data", "no-such-folder"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("There is no database in no-such-folder."),
  });
});
