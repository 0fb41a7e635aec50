import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

const CHECKOUT = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "underpar-package-"));
const source = join(scratch, "source");
afterAll(() => rmSync(scratch, { recursive: true }));

// `npm run` puts the checkout's own tools on the path, which would hide one that the package forgot to ask for.
const PATH = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));
const env = { ...process.env, PATH: PATH.join(delimiter) };

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** A repository of the files as they are now, committed or not, with nothing built or installed. */
beforeAll(() => {
  const files = run(CHECKOUT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((file) => file && existsSync(join(CHECKOUT, file)))) {
    cpSync(join(CHECKOUT, file), join(source, file));
  }
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
  run(source, "git", "init");
  run(source, "git", "add", ".");
  run(source, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "-m", "Package");
});

/** Packs the copy, since packing builds afresh, and would empty the checkout's `dist` under anything that runs from it. */
function pack() {
  run(source, "npm", "pack", "--pack-destination", scratch);
  return join(
    scratch,
    readdirSync(scratch).find((file) => file.endsWith(".tgz")),
  );
}

describe.each([
  ["tarball", pack],
  ["git", () => `git+${pathToFileURL(source)}`],
])("installed from %s", (name, specify) => {
  const project = join(scratch, name);
  const installed = join(project, "node_modules", "underpar");
  const command = join(project, "node_modules", ".bin", "underpar");
  const answer = (...args) => JSON.parse(run(project, command, ...args, "--json"));

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
    run(project, "npm", "install", "--engine-strict", "--prefer-offline", "--no-audit", "--no-fund", specify());
  });

  test("passes publint, and holds no sources or tests", async () => {
    const { messages } = await publint({ pkgDir: installed, pack: false, level: "warning" });
    expect(messages).toEqual([]);
    expect(readdirSync(installed)).not.toContain("src");
    expect(readdirSync(join(installed, "dist"), { recursive: true }).filter((file) => /\.test\./.test(file))).toEqual(
      [],
    );
  });

  test("the command runs, on worker threads too", () => {
    expect(answer("solve", "--deal", "2")).toMatchObject({ winnable: true, score: -5 });
    expect(answer("survey", "1..1000", "--jobs", "2")).toMatchObject({ deals: 1000, winnable: 463 });
  });

  test("the server gives the app's page and its script", async () => {
    const args = ["serve", "--port", "0", "--data", join(project, "data")];
    const server = spawn(command, args, { cwd: project, env, stdio: ["ignore", "pipe", "inherit"] });
    const closed = once(server, "close");
    onTestFinished(async () => {
      server.kill();
      await closed;
    });
    const { value: welcome } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    expect(welcome).toMatch(/http:\/\/127\.0\.0\.1:\d+/);
    const [url] = /http:\S+/.exec(welcome);

    const page = await (await fetch(url)).text();
    expect(page).toMatch(/<title>[^<]*Underpar/);
    const script = await fetch(new URL(/<script type="module"[^>]* src="([^"]+)"/.exec(page)[1], url));
    expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
    expect(await script.text()).not.toBe("");
  });

  test("the library runs, and its types check", () => {
    const program = `import { golf, hangten } from "underpar";
      const { score } = golf.solve(golf.deal(2));
      console.log([score, hangten.score(["3H", "4H", "5H", "QS", "7C", "9D", "2S", "KC", "QD", "AH"]).score].join(" "));`;
    writeFileSync(join(project, "use.js"), program);
    expect(run(project, process.execPath, "use.js")).toBe("-5 29\n");
    const tsc = join(CHECKOUT, "node_modules", ".bin", "tsc");
    run(project, tsc, "--checkJs", "--strict", "--noEmit", "--module", "nodenext", "use.js");
  });
});
