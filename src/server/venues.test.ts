import Sqlite from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { until } from "../../e2e/support/players.js";
import { GAMES } from "../games.js";
import { legalMoves } from "../match/match.js";
import { Client } from "./client.js";
import { createLimits, TABLES_AN_HOUR } from "./limits.js";
import { Connection } from "./room/connection.js";
import { LiveRoom } from "./room/live-room.js";
import { configure, playMove, rematch, start } from "./room/playing.js";
import { addBot, create, resume } from "./room/seating.js";
import { RoomSession } from "./room/session.js";
import { Log } from "./store/log.js";
import { migrate } from "./store/migrations.js";
import { Venues } from "./venues.js";

const newSocket = () => ({ handshake: {}, emit: vi.fn(), conn: { write: vi.fn(), close: vi.fn() } });
const newClient = (rate = 0) => new Client(newSocket(), "address", createLimits(rate));
const resumeAs = ({ info }) => resume(info.key, info);

/** Rooms on a real database, in this process, so that a test can make a write or a thought go wrong. */
async function setUp(think = () => new Promise(() => {})) {
  const sqlite = new Sqlite(":memory:");
  const run = async (sql, parameters = []) => sqlite.prepare(sql).all(parameters);
  await migrate(run);
  const query = vi.fn(run);
  const log = new Log({ query, elements: "json_each" }, () => {});
  const report = vi.fn();
  const venues = new Venues({ log, think, idleMs: 10, report });
  onTestFinished(() => venues.close());

  async function open(code) {
    const connection = new Connection(newClient(), code, true);
    const room = venues.get(LiveRoom, code);
    await room.decide(create({ name: "Al" }, { ...room.state.settings, holes: 1 }, connection.info), connection);
    return { room, connection };
  }
  return { venues, run, query, report, open };
}

/** Seat 0 deals, so seat 1 is first to move. */
const startWithComputer = (room) => ({ ok: true, value: { ...start(room).value, dealer: 0 } });

test("an idle table leaves memory, and comes back from the log", async () => {
  const { venues, open } = await setUp();
  const [{ room, connection }] = await Promise.all([open("IDLE"), open("BUSY")]);
  room.dismiss(connection.socket);
  await until(() => room.closed);
  expect(venues.count(LiveRoom)).toBe(1);
  await venues.get(LiveRoom, "IDLE").decide(resumeAs(connection), connection);
  expect(venues.get(LiveRoom, "IDLE").state).toEqual(room.state);
});

test("a wrong code leaves nothing in memory", async () => {
  const { venues } = await setUp();
  expect((await venues.get(LiveRoom, "WRONG").decide(resume("key", {}))).code).toBe("no-room");
  expect(venues.count(LiveRoom)).toBe(0);
});

test("changes at many tables share one commit", async () => {
  const { query, open } = await setUp();
  await Promise.all(["A", "B", "C"].map(open));
  expect(query.mock.calls.filter(([sql]) => sql.startsWith("insert"))).toHaveLength(1);
});

test("a write that was kept, though its answer was lost, is found and shown", async () => {
  const { run, query, open } = await setUp();
  const { room, connection } = await open("A");
  query.mockImplementationOnce((...args) => run(...args).then(() => Promise.reject(new Error("cut off"))));
  expect((await room.decide(addBot("club"))).code).toBe("unavailable");
  await until(() => room.state.seq === 2);
  expect(connection.socket.conn.write).toHaveBeenLastCalledWith(expect.stringContaining('"seq":2,'));
});

test("a join that was kept, though its answer was lost, finds its seat when it is sent again", async () => {
  const { venues, run, query, open } = await setUp();
  const { room } = await open("A");
  const session = new RoomSession(newClient(), venues);
  const join = () => session.join({ room: "A", name: "Bo" });
  query.mockImplementationOnce((...args) => run(...args).then(() => Promise.reject(new Error("cut off"))));
  expect((await join()).code).toBe("unavailable");
  const first = await join();
  expect(first).toMatchObject({ seat: 1, seats: [{ name: "Al" }, { name: "Bo" }] });

  await session.leave();
  expect((await join()).token).not.toBe(first.token);
  expect(room.state.seats).toHaveLength(2);
});

const NEW_TABLE = { name: "Al", rules: "standard", holes: 1 };

test("a closing server makes no table", async () => {
  const { venues, run } = await setUp();
  await venues.close();
  const session = new RoomSession(newClient(), venues);
  expect((await session.create(NEW_TABLE)).code).toBe("unavailable");
  expect(await run("select * from changes")).toEqual([]);
});

test("tables that were refused while the database was down do not count against their address", async () => {
  const { venues, query } = await setUp();
  const session = new RoomSession(newClient(50), venues);
  for (let i = 0; i < TABLES_AN_HOUR; i++) {
    query.mockRejectedValueOnce(new Error("down"));
    expect((await session.create(NEW_TABLE)).code).toBe("unavailable");
  }
  expect((await session.create(NEW_TABLE)).ok).toBe(true);
});

test.each([
  [3, { kind: "reopen" }, "Row 2 of table A is missing."],
  [2, { kind: "start", dealer: 0 }, "Row 2 of table A cannot be played: "],
])("a log with a gap or an illegal row is reported with its table's code: %#", async (seq, change, cause) => {
  const { venues, run, report, open } = await setUp();
  const { connection } = await open("B");
  await run("update changes set room = 'A'");
  await run("insert into changes (room, seq, at, change) values ('A', ?, 0, ?)", [seq, JSON.stringify(change)]);
  expect((await venues.get(LiveRoom, "A").decide(resumeAs(connection))).code).toBe("unavailable");
  expect(report.mock.calls[0][0].message).toContain(cause);
});

test("a computer moves even when the notice of the last change overtakes its answer", async () => {
  const think = vi.fn(() => new Promise(() => {}));
  const { open } = await setUp(think);
  const { room } = await open("A");
  for (let i = 0; i < 3; i++) await room.decide(addBot("club"));
  const started = room.decide(startWithComputer);
  room.heard("another server", { added: [0, room.state.seq + 1, false] });
  await started;
  await until(() => think.mock.calls.length === 1);
});

test("a log that was deleted under a live table gets no orphan row, and its players must reconnect", async () => {
  const { venues, run, open } = await setUp();
  const { room, connection } = await open("A");
  await run("delete from changes");
  expect((await room.decide(addBot("club"))).code).toBe("unavailable");
  expect([await run("select * from changes"), venues.count(LiveRoom)]).toEqual([[], 0]);
  expect(connection.socket.conn.close).toHaveBeenCalled();
});

test("a computer that is thinking holds nothing up, and one that fails is asked again", async () => {
  const think = vi.fn(() => new Promise(() => {})).mockRejectedValueOnce(new Error("thread died"));
  const { open } = await setUp(think);
  const { room } = await open("A");
  for (let i = 0; i < 3; i++) await room.decide(addBot("expert"));
  await room.decide(startWithComputer);
  await until(() => think.mock.calls.length === 2);
  expect((await room.decide(configure({ coach: true }))).ok).toBe(true);
  expect((await open("B")).room.state.seq).toBe(1);
});

test("a table is loaded from its latest deal, and its rows say what they are", async () => {
  const { venues, run, query, open } = await setUp();
  const { room, connection } = await open("A");
  for (let i = 0; i < 3; i++) await room.decide(addBot("club"));
  await room.decide(start);
  while (!room.state.finishers) {
    const moves = legalMoves(GAMES.hangten, room.state.match);
    const place = room.state.match.hole.layouts[room.state.match.hole.turn].indexOf(null) + 1;
    await room.decide((state) => playMove(state, moves.includes("discard") ? `swap ${place}` : moves[0], "stand-in"));
  }
  await room.decide(rematch);
  const [last] = await run("select game, change ->> 'by' as by from changes where seq = ?", [room.state.seq - 1]);
  expect(last).toEqual({ game: "hangten", by: "stand-in" });

  room.abandon();
  query.mockClear();
  await venues.get(LiveRoom, "A").decide(resumeAs(connection));
  expect(venues.get(LiveRoom, "A").state).toEqual(room.state);
  const rowsRead = await Promise.all(query.mock.results.map(({ value }) => value));
  expect(rowsRead.flat().filter(({ change }) => change)).toHaveLength(1);
});
