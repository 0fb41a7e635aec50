import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../../../e2e/support/database.js";
import { until } from "../../../e2e/support/players.js";
import { DueWork, LEASE_MS } from "./due.js";
import { Log } from "./log.js";

function startLoop(database, worker, report = vi.fn()) {
  const due = new DueWork(database, report);
  due.handle("work", worker);
  due.start();
  onTestFinished(() => void due.stop());
  return due;
}

const rows = ({ query }) => query("select subject, detail from due");
const allDone = (database) => until(async () => (await rows(database)).length === 0);

const append = (database, room, seq, detail, at = 0) =>
  new Log(database, () => {}).append(
    { room, part: 0 },
    seq,
    { detail },
    { game: "golf", due: [{ kind: "work", at, detail }] },
  );

test("work is stored with its change, and not without it", async () => {
  const database = await openDatabase();
  const kept = await Promise.all(["one", "other"].map((detail) => append(database, "A", 1, detail)));
  expect(kept.toSorted()).toEqual([false, true]);
  expect(await append(database, "B", 7, "after a gap")).toBe(false);
  expect(await rows(database)).toEqual([{ subject: "A", detail: kept[0] ? '"one"' : '"other"' }]);

  await expect(append(database, "C", 1, "at no time", null)).rejects.toThrow(/null/i);
  expect(await database.query("select room from changes")).toEqual([{ room: "A" }]);
});

test("two loops do each piece of work once, and none before its time", async () => {
  const database = await openDatabase();
  const rooms = Array.from({ length: 120 }, (_, i) => `R${i}`);
  await Promise.all(rooms.map((room) => append(database, room, 1, null)));
  const soon = Date.now() + 500;
  await append(database, "SOON", 1, null, soon);
  const done = [];
  async function worker({ subject }) {
    done.push(subject === "SOON" && Date.now() < soon ? "early" : subject);
    return null;
  }
  startLoop(database, worker);
  startLoop(database, worker);
  await allDone(database);
  expect(done.toSorted()).toEqual([...rooms, "SOON"].toSorted());
});

test("work that fails, asks to run again, or is replaced while it runs, is not lost", async () => {
  const database = await openDatabase();
  const report = vi.fn();
  const worker = vi
    .fn(async () => null)
    .mockRejectedValueOnce(new Error("not now"))
    .mockResolvedValueOnce(0)
    .mockImplementationOnce(() => append(database, "A", 2, "second").then(() => null));
  await append(database, "A", 1, "first");
  startLoop(database, worker, report);
  await allDone(database);
  const calls = worker.mock.calls.map(([{ detail, tries }]) => `${detail} ${tries}`);
  expect(calls).toEqual(["first 1", "first 2", "first 3", "second 1"]);
  expect(report).toHaveBeenCalledOnce();
});

test("work that a dead server had taken is taken again", async () => {
  const database = await openDatabase();
  await append(database, "A", 1, null);
  const stuck = vi.fn(() => new Promise(() => {}));
  const dead = startLoop(database, stuck);
  await until(() => stuck.mock.calls.length > 0);
  void dead.stop();
  await database.query("update due set at = at - $1", [LEASE_MS]);
  const worker = vi.fn(async () => null);
  startLoop(database, worker);
  await allDone(database);
  expect(worker).toHaveBeenCalledExactlyOnceWith({ subject: "A", detail: null, tries: 2 });
});
