import { copyFileSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "libsql";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { underpar } from "../../e2e/support/command.js";
import { connect, deal, gather, inPhase, playUntil, rejoin, until } from "../../e2e/support/players.js";
import { startServer } from "../../e2e/support/server.js";

const server = await startServer();
afterAll(server.close);

const four = [server, server, server, server];

function openDatabase() {
  const database = new Sqlite(join(server.data, "underpar.db"), { timeout: 5000 });
  onTestFinished(() => database.close());
  return database;
}

test("after kill -9 every table goes on: with its computers, and with a deck that ran out", async () => {
  const [alone] = await deal([server], { bots: 3 });
  const { seq } = await playUntil([alone], ({ view }) => view.turn === 0 && view.phase === "place");
  const six = await deal([...four, server, server]);
  const dawdle = ({ legal }) => legal[0];
  await playUntil(six, ({ view }) => view.deck === 0, dawdle);
  const reshuffled = await playUntil(six, ({ view }) => view.deck > 0 && view.phase === "place", dawdle);
  await alone.must("move", { seq, move: "discard" });
  await server.restart();

  const again = await Promise.all(six.map((player) => rejoin(server, player)));
  expect(again[0].table).toEqual(reshuffled);
  expect(again.map(({ table }) => table.view.held)).toEqual(six.map(({ table }) => table.view.held));
  const back = await rejoin(server, alone);
  expect((await back.ask("move", { seq, move: "discard" })).code).toBe("stale");
  await playUntil([back], inPhase("finished"));
});

test("while the database fails a move is refused and unseen, and play resumes when it is back", async () => {
  const players = await deal(four);
  const [{ table }] = players;
  const mover = players[table.view.turn];
  const database = openDatabase();
  database.exec("begin immediate");
  expect((await mover.move("reveal 1 7")).code).toBe("unavailable");
  expect(players.map((player) => player.table.seq)).toEqual(Array(4).fill(table.seq));
  database.exec("rollback");

  expect(await new Promise((again) => mover.socket.once("table", again))).toMatchObject({ seq: table.seq });
  expect(await mover.move("reveal 1 7")).toEqual({ ok: true, seq: table.seq + 1 });
  const lines = await until(() => server.stderr.trim());
  expect(JSON.parse(lines)).toMatchObject({ level: 50, msg: expect.stringContaining("locked") });
});

test("tokens are stored only as hashes", async () => {
  const [{ token, room }] = await gather([server]);
  const rows = JSON.stringify(openDatabase().prepare("select * from changes where room = ?").all(room));
  expect(rows).toContain("North");
  expect(rows).not.toContain(token);
});

test("a second server on the same folder is refused", () => {
  const { status, stderr } = underpar(["serve", "--port", "0", "--data", server.data]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`Another Underpar server is using ${server.data}`)]);
});

test("SIGTERM closes cleanly, and the database is then one file; if it is too new it is refused untouched", async () => {
  const players = await deal(four);
  const reason = new Promise((resolve) => players[0].socket.once("disconnect", resolve));
  // The signal comes in the middle of play, which stops at the first refusal or the end of the hole.
  playUntil(players, inPhase("finished")).catch(() => {});
  await players[0].sees(inPhase("place"));
  expect(await server.kill("SIGTERM")).toBe(0);
  // After this reason, and not after a server's own "disconnect", a client reconnects by itself.
  expect(await reason).toBe("transport close");

  const copy = mkdtempSync(join(server.data, "copy-"));
  const file = join(copy, "underpar.db");
  copyFileSync(join(server.data, "underpar.db"), file);
  const database = new Sqlite(file);
  const [{ seq }] = database.prepare("select max(seq) as seq from changes where room = ?").all(players[0].room);
  expect(seq).toBe(players[0].table.seq);
  database.exec("insert into migrations values (999); pragma wal_checkpoint(truncate)");
  const bytes = readFileSync(file);
  const { status, stderr } = underpar(["serve", "--port", "0", "--data", copy]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("newer release")]);
  expect(readFileSync(file).equals(bytes)).toBe(true);
  expect(database.prepare("select count(*) as rows from migrations").all()).toEqual([{ rows: 4 }]);
  database.close();
  await server.start();
});

test("a table expires 30 days after its last change, and a damaged one harms no other", async () => {
  const [[idle], [revived], [damaged]] = await Promise.all([gather([server]), gather([server, server]), deal(four)]);
  await server.kill();
  const database = openDatabase();
  const age = database.prepare("update changes set at = at - ? * 86400000 where room = ? and seq <= ?");
  age.run(31, idle.room, idle.table.seq);
  age.run(29, revived.room, revived.table.seq);
  age.run(10, revived.room, 1);
  database
    .prepare("update changes set change = replace(change, ':\"', ':') where room = ? and seq = ?")
    .run(damaged.room, damaged.table.seq);
  await server.start();

  await expect(rejoin(server, idle)).rejects.toThrow("no-room");
  await expect(rejoin(server, damaged)).rejects.toThrow("unavailable");
  await until(() => server.stderr.includes(`Row ${damaged.table.seq} of table ${damaged.room} is damaged.`));
  expect((await rejoin(server, revived)).table).toEqual(revived.table);
});

const SAMPLES = new URL("../../e2e/samples/", import.meta.url);

/** A server on a copy of a sample, and what is expected of it. If the sample says when it was saved, that is now. */
async function openSample(name) {
  const expected = JSON.parse(readFileSync(new URL(`${name}.json`, SAMPLES), "utf8"));
  const data = mkdtempSync(join(tmpdir(), "underpar-"));
  copyFileSync(new URL(name, SAMPLES), join(data, "underpar.db"));
  const age = expected.saved ? Date.now() - expected.saved : 0;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,Date.now=((now)=>()=>now()-(${age}))(Date.now)` };
  const old = await startServer({ data, env, flags: ["--expire-days", "36500"] });
  onTestFinished(old.close);
  return { old, ...expected };
}

test.each(readdirSync(SAMPLES).filter((name) => name.endsWith(".db")))(
  "all that is in %s opens, and its match plays on",
  async (name) => {
    const { old, room, tokens, table, result, entry } = await openSample(name);
    expect(await (await connect(old)).ask("watch", { room })).toMatchObject(table);
    const players = await Promise.all(tokens.map((token) => rejoin(old, { room, token })));
    const { view } = await playUntil(players, inPhase("finished"));
    expect(view.scorecard).toEqual([table.view.scorecard[0], expect.any(Array)]);
    expect(await players[0].ask("record", { match: 1 })).toMatchObject(result ?? { match: 1, seat: 0 });
    if (!entry) return;
    const { contest, token, play, entrants, holes } = entry;
    expect(await players[0].ask("resumeContest", { contest, token })).toMatchObject({ play, standings: { entrants } });
    expect(await players[0].ask("finishedHoles")).toMatchObject({ holes });
  },
);

test("the slow table, the club and the linked player's copy in server-3.db open, and each takes a change", async () => {
  const { old, slow, club, copy } = await openSample("server-3.db");
  const mover = await rejoin(old, slow);
  expect(await mover.sees(Boolean)).toMatchObject(slow.table);
  expect(await mover.move(mover.table.view.legal[0])).toMatchObject({ ok: true, seq: slow.table.seq + 1 });

  const organiser = await connect(old);
  expect(await organiser.ask("resumeClub", { club: club.club, token: club.token })).toMatchObject({ page: club.page });
  expect(await organiser.ask("pastSeasons")).toMatchObject(club.pastSeasons);
  await organiser.must("endSeason", { season: club.page.season.number });

  const post = async (route, body) => {
    const request = { method: "POST", headers: { "content-type": "application/json" } };
    const url = new URL(`sync/${route}`, old.url);
    return (await fetch(url, { ...request, body: JSON.stringify({ copy: copy.name, ...body }) })).json();
  };
  expect((await post("read", { cursor: null })).items).toEqual(copy.items);
  // This device had seen all but the last write.
  const { items, cursor, reset } = await post("read", { cursor: copy.cursor });
  expect([items, reset]).toEqual([copy.items.slice(-1), false]);
  expect((await post("write", { cursor, items: [{ id: "pad", data: "bmV3" }] })).ok).toBe(true);
});
