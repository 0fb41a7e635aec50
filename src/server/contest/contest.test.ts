import { join } from "node:path";
import fc from "fast-check";
import Sqlite from "libsql";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { startServer as startInProcess } from "../../../dist/server/server.js";
import { connect, enter, until } from "../../../e2e/support/players.js";
import { startServer } from "../../../e2e/support/server.js";
import { pick, seededRandom } from "../../cards/random.js";
import { legalMoves, outcome, replay, score } from "../../golf/rules.js";
import { MAX_ENTRANTS } from "../../protocol/limits.js";
import { DAY_MS } from "./contest.js";
import { leaderboard } from "./leaderboard.js";

const server = await startServer({ flags: ["--rate-limit", "1000"] });
afterAll(server.close);

function query(sql, ...parameters) {
  const database = new Sqlite(join(server.data, "underpar.db"), { timeout: 5000 });
  const rows = database.prepare(sql).all(parameters);
  database.close();
  return rows;
}

const dealsOf = (code) =>
  JSON.parse(query("select change from changes where room = ? and part = 0 and seq = 1", `contest:${code}`)[0].change)
    .deals;

const onlyDraw = (moves) => moves.at(-1);
const names = ({ entrants }) => entrants.map(({ name }) => name);
const codeOf = async (client, name, request) => (await client.ask(name, request)).code;

test.each([
  [false, "D 1, B 1, A 3, C 4, E null"],
  [true, "D 1, A 2, B 3, C 4, E null"],
])("ties are shared, and unfinished scorecards go last only at the close (%s)", (closed, order) => {
  const scorecards = { A: [5, 5], B: [2], C: [9], D: [0, 7], E: [] };
  const rows = Object.entries(scorecards).map(([name, scores], id) => ({ id, name, scores }));
  const placed = leaderboard(rows, closed);
  expect(placed.map(({ name, place }) => `${name} ${place}`).join(", ")).toBe(order);
});

test("everyone plays the same holes once, through a crash, and an onlooker follows the scores", async () => {
  const north = await enter(server, { name: "North", rules: "easy", holes: 2 });
  const { contest } = north;
  const south = await enter(server, { contest, name: "north" });
  expect(south.play).toEqual(north.play);
  expect(await codeOf(south, "enterContest", { contest, name: "Twice" })).toBe("already-entered");
  expect(await codeOf(south, "stroke", { seq: 0, move: "next" })).toBe("hole-not-over");
  const onlooker = await connect(server);
  expect(await onlooker.ask("watch", { room: contest })).toMatchObject({ code: "no-room", contest: true });
  await onlooker.must("watchContest", { contest });

  for (let hole = 0; hole < 2; hole++) await north.playHole();
  await south.playHole(onlyDraw);
  for (const move of ["next", "d"]) await south.stroke(move);
  expect(await codeOf(north, "stroke", { seq: north.play.seq, move: "next" })).toBe("game-over");
  const { holes } = await north.must("finishedHoles");
  expect(holes.map(({ position, moves }) => score(replay(position, moves).value.at(-1)))).toEqual(north.play.scores);
  await until(() => onlooker.standings?.entrants.flatMap(({ scores }) => scores).length === 3);
  expect(names(onlooker.standings).sort()).toEqual(["North", "north 2"]);

  await server.restart();
  const back = await connect(server);
  const { play, standings } = await back.must("resumeContest", { contest, token: south.token });
  expect([play, standings]).toEqual([south.play, onlooker.standings]);
  expect(await codeOf(back, "stroke", { seq: play.seq - 1, move: "d" })).toBe("stale");
});

test("the organiser removes an entrant and puts them back, stops entries, and closes", async () => {
  const north = await enter(server, { name: "North", holes: 1 });
  const { contest } = north;
  const browser = { auth: { browser: "the-browser-of-a-pest" } };
  const pest = await enter(server, { contest, name: "Pest" }, browser);
  const credentials = { contest, token: pest.token };
  for (const name of ["removeEntrant", "restoreEntrant", "allowEntries", "closeContest"]) {
    expect(await codeOf(pest, name, { id: 1, open: false })).toBe("not-organiser");
  }
  expect(await codeOf(north, "removeEntrant", { id: north.id })).toBe("no-entrant");
  await pest.stroke("d");

  expect(names((await north.must("removeEntrant", { id: pest.id })).standings)).toEqual(["North"]);
  expect(await codeOf(pest, "stroke", { seq: 1, move: "d" })).toBe("not-entered");
  expect(pest.events("dismissed")).toEqual([{ reason: "removed" }]);
  expect(await pest.ask("resumeContest", credentials)).toMatchObject({ code: "bad-token", reason: "removed" });
  await expect(enter(server, { contest, name: "Other" }, browser)).rejects.toThrow("removed");
  await north.must("restoreEntrant", { id: pest.id });
  expect((await pest.must("resumeContest", credentials)).play).toEqual(pest.play);

  await north.must("allowEntries", { open: false });
  await expect(enter(server, { contest, name: "Late" })).rejects.toThrow("entries-closed");
  await pest.stroke("d");
  await north.must("closeContest");
  expect(await codeOf(pest, "stroke", { seq: 2, move: "d" })).toBe("closed");
  await until(() => pest.standings.closed);
});

test("an entry is followed in a second tab, and moves to another device", async () => {
  const north = await enter(server, { name: "North" });
  const credentials = { contest: north.contest, token: north.token };
  const [tab, phone] = [await connect(server), await connect(server)];
  await tab.must("resumeContest", credentials);
  await north.stroke("d");
  expect([await until(() => tab.events("play")[0]), north.events("play")]).toEqual([north.play, []]);

  await phone.must("resumeContest", { ...credentials, newToken: "made-by-the-new-device" });
  expect(await until(() => north.events("dismissed")[0])).toEqual({ reason: "moved" });
  expect((await tab.ask("resumeContest", credentials)).reason).toBe("moved");
  await phone.must("stroke", { seq: 1, move: "d" });
  await phone.must("closeContest");
});

test("a contest closes by itself, and all of it expires 30 days after that, however long it has lain idle", async () => {
  const asked = { name: "Al", title: "Late", closes: Date.now() - 1 };
  expect(await codeOf(await connect(server), "openContest", asked)).toBe("bad-request");
  const long = await enter(server, { name: "Al", closes: Date.now() + 60 * DAY_MS });
  const short = await connect(server);
  const { contest } = await short.must("openContest", { ...asked, closes: Date.now() + 3000 });
  await Promise.all([long.stroke("d"), short.ask("stroke", { seq: 0, move: "d" })]);
  const { closes, keptUntil } = await until(() => short.standings?.closed && short.standings);
  expect(keptUntil - closes).toBe(30 * DAY_MS);

  await server.kill();
  const rooms = [long.contest, contest].map((code) => `contest:${code}`);
  query("update changes set at = at - ? where room in (?, ?) returning seq", 31 * DAY_MS, ...rooms);
  await server.start();
  const kept = () => query("select room, part from changes where room in (?, ?) order by part", ...rooms);
  await until(() => kept().length === 2);
  expect(kept()).toEqual([0, 1].map((part) => ({ room: rooms[0], part })));
});

test("the close is announced when a request, and not the timer, is the first to find it past", async () => {
  const flags = { rateLimit: 0, pace: 0, expireDays: 30, trustProxy: [], logLevel: "silent" };
  const { urls, close } = await startInProcess({ port: 0, host: "127.0.0.1", data: null, ...flags });
  onTestFinished(close);
  const here = { url: urls.local };
  const north = await enter(here, { name: "North" });
  await until(() => north.events("standings").length > 0);

  const clock = vi.spyOn(Date, "now").mockReturnValue(north.standings.closes);
  onTestFinished(() => clock.mockRestore());
  // A new client asks, since after such a leap an old one would think its connection dead.
  await (await connect(here)).must("standings", { contest: north.contest });
  expect(await until(() => north.events("standings")[1])).toMatchObject({ closed: true, entriesOpen: false });
});

test("only the organiser is told who was removed", async () => {
  const north = await enter(server, { name: "North" });
  const { contest } = north;
  const [south, pest] = [
    await enter(server, { contest, name: "South" }),
    await enter(server, { contest, name: "Pest" }),
  ];
  await north.must("removeEntrant", { id: pest.id });
  const told = (one) =>
    until(() =>
      one
        .events("standings")
        .find(
          (standings) => names(standings).join() === "North,South" && (one !== north || standings.removed.length > 0),
        ),
    );
  expect((await told(north)).removed).toEqual([{ id: pest.id, name: "Pest" }]);
  await south.must("watchContest", { contest });
  await told(south);
  expect(JSON.stringify(south.heard)).not.toContain("removed");
});

test("an organiser stays out of the field, keeps their powers, and may join it later", async () => {
  const north = await enter(server, { name: "North", plays: false });
  const south = await enter(server, { contest: north.contest, name: "South" });
  expect(names(south.standings)).toEqual(["South"]);
  expect(await codeOf(north, "stroke", { seq: 0, move: "d" })).toBe("not-entered");
  expect(await codeOf(south, "configureContest", { plays: false })).toBe("not-organiser");
  expect(names((await north.must("configureContest", { plays: true })).standings)).toEqual(["North", "South"]);
  await north.stroke("d");
});

test("a length goes by the server's clock, and the title and closing time change until the close", async () => {
  const north = await enter(server, { name: "North", lasts: DAY_MS / 8 });
  const { contest, standings } = north;
  expect(standings.closes - standings.opened).toBe(DAY_MS / 8);
  expect(north.now).toBeGreaterThanOrEqual(standings.opened);
  for (const asked of [{ lasts: 0 }, { lasts: 367 * DAY_MS }, { closes: 1 }]) {
    expect(await codeOf(north, "configureContest", asked)).toBe("bad-request");
  }
  const closes = standings.opened + 90 * DAY_MS;
  await north.must("configureContest", { closes });
  await north.must("configureContest", { title: "Saturday" });
  await north.must("allowEntries", { open: false });
  // Expiry goes by the last row.
  const sql = "select at from changes where room = ? and part = 0 order by seq desc limit 1";
  expect(query(sql, `contest:${contest}`)).toEqual([{ at: closes }]);

  await server.restart();
  const back = await connect(server);
  const entry = await back.must("resumeContest", { contest, token: north.token });
  expect(entry.standings).toMatchObject({ title: "Saturday", closes, due: closes });
  await back.must("configureContest", { lasts: 1 });
  await until(() => back.standings?.closed);
  expect(await codeOf(back, "configureContest", { lasts: DAY_MS })).toBe("closed");
  expect(await codeOf(back, "setEntrantName", { name: "Other" })).toBe("closed");
});

test("closed standings hold every stroke that was accepted, though it was on its way at the close", async () => {
  const north = await enter(server, { name: "North", holes: 1, plays: false });
  const { contest } = north;
  const field = await Promise.all(Array.from({ length: 20 }, () => enter(server, { contest, name: "Sam" })));
  // With only one card left to play, each entrant's next stroke gives them a score.
  const [deal] = dealsOf(contest);
  let line = "";
  for (let position = deal; outcome(position) === "playing"; position = replay(deal, line).value.at(-1)) {
    line += legalMoves(position).at(-1);
  }
  for (const move of line.slice(0, -1)) await Promise.all(field.map((entrant) => entrant.stroke(move)));

  const last = (entrant) => entrant.ask("stroke", { seq: line.length - 1, move: line.at(-1) });
  const [early, closing, late] = [field.slice(0, 10).map(last), north.must("closeContest"), field.slice(10).map(last)];
  const accepted = (await Promise.all([...early, ...late])).map(({ ok }, i) => [field[i].id, ok]);
  const { removed: _, ...standings } = (await closing).standings;
  expect(new Map(standings.entrants.map(({ id, scores }) => [id, scores.length === 1]))).toEqual(new Map(accepted));

  await server.restart();
  const back = await connect(server);
  const entry = await back.must("resumeContest", { contest, token: field[0].token });
  expect([entry.standings, entry.play.seq]).toEqual([standings, entry.play.moves.length]);
});

test.each([
  ["a stroke that is not JSON", "'{'", "checkpoint is null", 2],
  ["a stroke that cannot be played", `'{"kind":"stroke","move":"9"}'`, "checkpoint is null", 2],
  ["the last row of a hole", "'{'", "checkpoint is not null", 1],
])("damage to %s stops only that scorecard, which keeps the holes before it", async (_, change, which, holes) => {
  const north = await enter(server, { name: "North", holes: 3 });
  const { contest } = north;
  const south = await enter(server, { contest, name: "South" });
  for (let hole = 0; hole < 2; hole++) await north.playHole(onlyDraw);
  await north.stroke("next");
  await server.kill();
  const scorecard = "room = ?1 and part = 1";
  const seq = `(select max(seq) from changes where ${scorecard} and ${which})`;
  query(
    `update changes set change = ${change} where ${scorecard} and seq = ${seq} returning seq`,
    `contest:${contest}`,
  );
  await server.start();

  const [organiser, other] = [await connect(server), await connect(server)];
  await other.must("resumeContest", { contest, token: south.token });
  await other.must("stroke", { seq: 0, move: "d" });
  const { play } = await organiser.must("resumeContest", { contest, token: north.token });
  expect(await codeOf(organiser, "stroke", { seq: play.seq, move: "d" })).toBe("damaged");
  expect((await organiser.must("finishedHoles")).holes).toHaveLength(holes);
  const { standings } = await organiser.must("closeContest");
  expect(standings.entrants.map(({ scores, damaged }) => [scores, damaged])).toEqual([
    [north.play.scores.slice(0, holes), true],
    [[], undefined],
  ]);
  await until(() => server.stderr.includes(`contest:${contest}/1`));
});

test("a full field enters at once from one address, and meets no limit but its size", async () => {
  const { contest } = await enter(server, { name: "Sam" });
  const tries = await Promise.allSettled(
    Array.from({ length: MAX_ENTRANTS }, () => enter(server, { contest, name: "Sam" })),
  );
  expect(tries.flatMap(({ reason }) => reason?.message ?? [])).toEqual(["enterContest was refused: full"]);
  const standings = await (await connect(server)).must("standings", { contest });
  expect(new Set(names(standings)).size).toBe(MAX_ENTRANTS);
});

test("no message carries a later hole, or an undrawn card of a hole that its receiver has not finished", async () => {
  const steps = fc.array(fc.tuple(fc.nat(2), fc.constantFrom("hole", "d", "1", "next", "ask")), { minLength: 8 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom("golf", "open"), steps, fc.nat(), async (rules, steps, seed) => {
      const random = seededRandom(seed);
      const organiser = await enter(server, { name: "North", rules, holes: 3 });
      const { contest } = organiser;
      const entrants = [organiser, await enter(server, { contest, name: "South" })];
      const people = [...entrants, await connect(server)];
      await people[2].must("watchContest", { contest });
      for (const [who, step] of steps) {
        const one = people[who];
        if (step === "ask") {
          const request = { contest, token: one.token ?? "none", id: 2, hole: 3 };
          for (const name of ["finishedHoles", "standings", "resumeContest", "record"]) await one.ask(name, request);
        } else if (step !== "hole") {
          one.play = (await one.ask("stroke", { seq: one.play?.seq ?? 0, move: step })).play ?? one.play;
        } else if (one.play?.scores.length < 3) await one.playHole((moves) => pick(moves, random));
      }
      await organiser.must("closeContest");
      for (const one of people) await one.ask("finishedHoles");

      const deals = dealsOf(contest);
      for (const { heard } of people) {
        let [reached, finished] = [1, 0];
        for (const [, { play, holes, token: _, ...rest }] of heard) {
          expect(JSON.stringify(rest)).not.toMatch(/\b[A2-9TJQK][CDHS]\b/);
          if (Array.isArray(holes)) expect(holes.map(({ position }) => position)).toEqual(deals.slice(0, finished));
          if (!play) continue;
          expect([reached, finished + 1]).toContain(play.hole);
          const { foundation, columns, stock } = replay(deals[play.hole - 1], play.moves).value.at(-1);
          const { seq, hole, moves, scores } = play;
          expect(play).toEqual({ seq, hole, moves, scores, foundation, columns, stock: stock.length });
          [reached, finished] = [hole, scores.length];
        }
      }
    }),
    { numRuns: 12 },
  );
});
