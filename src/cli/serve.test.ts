import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { underpar } from "../../e2e/support/command.js";
import { startServer } from "../../e2e/support/server.js";

const server = await startServer();
afterAll(server.close);

test("it prints its URL first, says how to reach it from a phone, and logs nothing", async () => {
  expect((await fetch(server.url)).status).toBe(200);
  expect(server.stdout).toMatch(/^Underpar is at http:\/\/127\.0\.0\.1:\d+\n.*phone.*--host 0\.0\.0\.0/);
  expect(server.stderr).toBe("");
});

writeFileSync(join(server.data, "underpar.txt"), "");

test.each([
  ["a port that is taken", ["--port", String(server.port)], `Port ${server.port} is in use`],
  ["a port that cannot be", ["--port", "65536"], "--port takes a whole number"],
  ["an empty host", ["--host", "", "--port", String(server.port)], "--host cannot be empty"],
  ["an empty folder name", ["--data", ""], "--data cannot be empty"],
  ["a push host with no port", ["--push-host", "127.0.0.1"], "--push-host takes HOST:PORT"],
  ["copies that are kept under a year", ["--sync-days", "364"], "--sync-days takes a whole number"],
  ["a file for a folder", ["--data", join(server.data, "underpar.txt")], "Cannot open the database in"],
  ["another kind of database", ["--database-url", "mysql://al:secret@127.0.0.1"], "begins with postgres://"],
])("%s is refused in one line", (_, flags, cause) => {
  const { status, stdout, stderr } = underpar(["serve", "--port", "0", "--data", server.data, ...flags]);
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([2, "", [expect.stringContaining(cause)]]);
  expect(stderr).not.toContain("secret");
});

test("an empty UNDERPAR_DATABASE_URL is no URL", () => {
  const { stderr } = underpar(["serve", "--in-memory", "--port", String(server.port)], "", {
    UNDERPAR_DATABASE_URL: "",
  });
  expect(stderr).toContain(`Port ${server.port} is in use`);
});

test("it says when --data is not used", () => {
  const flags = ["serve", "--port", String(server.port), "--database-url", `postgres://127.0.0.1:${server.port}`];
  expect(underpar([...flags, "--data", server.data]).stderr).toContain("--data is not used");
  expect(underpar(flags).stderr).not.toContain("--data");
});

test("a user with no home needs one only for the default folder", () => {
  const preload = join(server.data, "homeless.cjs");
  writeFileSync(preload, 'require("node:os").homedir = () => { throw new Error("ENOENT"); };');
  const serve = (...flags) =>
    underpar(["serve", "--port", String(server.port), ...flags], "", {
      NODE_OPTIONS: `--require ${JSON.stringify(preload)}`,
    });
  expect(serve()).toMatchObject({ status: 2, stderr: expect.stringContaining("no home folder") });
  expect(serve("--data", server.data).stderr).toContain(`Port ${server.port} is in use`);
});
