import Sqlite from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { until } from "../../e2e/support/players.js";
import { createLimits, TABLES_AN_HOUR } from "./limits.js";
import { Guest } from "./room/guest.js";
import { configure, start } from "./room/playing.js";
import { addBot, create, resume } from "./room/seating.js";
import { Rooms } from "./rooms.js";
import { Session } from "./session.js";
import { Log } from "./store/log.js";
import { migrate } from "./store/migrations.js";

const newSocket = () => ({ emit: vi.fn(), conn: { write: vi.fn(), close: vi.fn() } });

/** Rooms on a real database, in this process, so that a test can make a write or a thought go wrong. */
async function setUp(think = () => new Promise(() => {})) {
  const sqlite = new Sqlite(":memory:");
  const run = async (sql, parameters = []) => sqlite.prepare(sql).all(parameters);
  await migrate(run);
  const query = vi.fn(run);
  const log = new Log({ query, elements: "json_each", returning: "room" }, () => {});
  const report = vi.fn();
  const rooms = new Rooms({ log, think, idleMs: 10, report });
  onTestFinished(() => rooms.close());

  async function open(code) {
    const guest = new Guest(newSocket(), true);
    const room = rooms.at(code);
    await room.run(create({ name: "Al", rules: "standard", holes: 1 }, guest.key), guest);
    return { room, guest };
  }
  return { rooms, run, query, report, open };
}

/** Seat 0 deals, so seat 1 is first to move. */
const startWithComputer = (room) => ({ ok: true, value: { ...start(room).value, dealer: 0 } });

test("an idle table leaves memory, and comes back from the log", async () => {
  const { rooms, open } = await setUp();
  const [{ room, guest }] = await Promise.all([open("IDLE"), open("BUSY")]);
  room.audience.dismiss(guest.socket);
  room.review();
  await until(() => !rooms.live.has("IDLE"));
  expect([...rooms.live.keys()]).toEqual(["BUSY"]);
  await rooms.at("IDLE").run(resume(guest.key), guest);
  expect(rooms.at("IDLE").state).toEqual(room.state);
});

test("a wrong code leaves nothing in memory", async () => {
  const { rooms } = await setUp();
  expect((await rooms.at("WRONG").run(resume("key"))).code).toBe("no-room");
  expect(rooms.live.size).toBe(0);
});

test("changes at many tables share one commit", async () => {
  const { query, open } = await setUp();
  await Promise.all(["A", "B", "C"].map(open));
  expect(query.mock.calls.filter(([sql]) => sql.startsWith("insert"))).toHaveLength(1);
});

test("a write that was kept, though its answer was lost, is found and shown", async () => {
  const { run, query, open } = await setUp();
  const { room, guest } = await open("A");
  query.mockImplementationOnce((...args) => run(...args).then(() => Promise.reject(new Error("cut off"))));
  expect((await room.run(addBot("club"))).code).toBe("unavailable");
  await until(() => room.state.seq === 2);
  expect(guest.socket.conn.write).toHaveBeenLastCalledWith(expect.stringContaining('"seq":2,'));
});

test("a join that was kept, though its answer was lost, finds its seat when it is sent again", async () => {
  const { rooms, run, query, open } = await setUp();
  const { room } = await open("A");
  const session = new Session(newSocket(), "address", rooms, createLimits(0));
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
  const { rooms, run } = await setUp();
  await rooms.close();
  const session = new Session(newSocket(), "address", rooms, createLimits(0));
  expect((await session.create(NEW_TABLE)).code).toBe("unavailable");
  expect(await run("select * from changes")).toEqual([]);
});

test("tables that were refused while the database was down do not count against their address", async () => {
  const { rooms, query } = await setUp();
  const session = new Session(newSocket(), "address", rooms, createLimits(50));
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
  const { rooms, run, report, open } = await setUp();
  const { guest } = await open("B");
  await run("update changes set room = 'A'");
  await run("insert into changes (room, seq, at, change) values ('A', ?, 0, ?)", [seq, JSON.stringify(change)]);
  expect((await rooms.at("A").run(resume(guest.key))).code).toBe("unavailable");
  expect(report.mock.calls[0][0].message).toContain(cause);
});

test("a computer moves even when the notice of the last change overtakes its answer", async () => {
  const think = vi.fn(() => new Promise(() => {}));
  const { rooms, open } = await setUp(think);
  const { room } = await open("A");
  for (let i = 0; i < 3; i++) await room.run(addBot("club"));
  const started = room.run(startWithComputer);
  rooms.changed("A", room.state.seq + 1);
  await started;
  await until(() => think.mock.calls.length === 1);
});

test("a log that was deleted under a live table gets no orphan row, and its players must reconnect", async () => {
  const { rooms, run, open } = await setUp();
  const { room, guest } = await open("A");
  await run("delete from changes");
  expect((await room.run(addBot("club"))).code).toBe("unavailable");
  expect([await run("select * from changes"), rooms.live.size]).toEqual([[], 0]);
  expect(guest.socket.conn.close).toHaveBeenCalled();
});

test("a computer that is thinking holds nothing up, and one that fails is asked again", async () => {
  const think = vi.fn(() => new Promise(() => {})).mockRejectedValueOnce(new Error("thread died"));
  const { open } = await setUp(think);
  const { room } = await open("A");
  for (let i = 0; i < 3; i++) await room.run(addBot("expert"));
  await room.run(startWithComputer);
  await until(() => think.mock.calls.length === 2);
  expect((await room.run(configure({ coach: true }))).ok).toBe(true);
  expect((await open("B")).room.state.seq).toBe(1);
});
