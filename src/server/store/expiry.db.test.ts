import { expect, test } from "vitest";
import { openDatabase } from "../../../e2e/support/database.js";
import { expireRooms, ROWS_A_DELETE } from "./expiry.js";
import { Log } from "./log.js";

const own = (room) => ({ room, part: 0 });

/** A room from long ago, with a checkpoint half way through each part. */
const fill = ({ query }, room, parts, rows) =>
  query(
    `insert into changes (room, part, seq, at, checkpoint, change)
    with recursive numbers (n) as (select 0 union all select n + 1 from numbers where n < ${parts * rows - 1})
    select cast($1 as text), n / ${rows}, n % ${rows} + 1, 5, case when n % ${rows} = ${rows >> 1} then 1 end, '{}' from numbers`,
    [room],
  );

const count = async ({ query }) => Number((await query("select count(*) as n from changes"))[0].n);

async function load(log, stream) {
  const seqs = [];
  for await (const { seq } of log.read(stream, await log.beforeCheckpoint(stream))) seqs.push(seq);
  return seqs;
}

test("a large room goes in small statements, and after any of them nothing of it is loaded or added to", async () => {
  const database = await openDatabase();
  const log = new Log(database, () => {});
  await fill(database, "BIG", 4, 1100);
  const sizes = [await count(database)];
  // Each sweep is cut short after one statement that deletes.
  for (let done = false; !done; ) {
    let deletes = 0;
    const query = (sql, values) => (/delete/.test(sql) && deletes++ ? Promise.reject() : database.query(sql, values));
    done = await expireRooms({ ...database, query }, 10).then(
      () => true,
      () => false,
    );
    sizes.push(await count(database));
    expect(await load(log, own("BIG"))).toEqual([]);
    expect(await log.append(own("BIG"), 1101, {}, { game: "golf" })).toBe(false);
    if (!done) await expect(load(log, { room: "BIG", part: 3 })).rejects.toThrow("has expired");
  }
  expect(sizes.at(-1)).toBe(0);
  expect(Math.max(...sizes.slice(1).map((size, i) => sizes[i] - size))).toBe(ROWS_A_DELETE);
});

test("a room that is deleted between two pages of its log is not taken for a shorter one", async () => {
  const database = await openDatabase();
  await fill(database, "LONG", 1, 700);
  const reading = async () => {
    for await (const { seq } of new Log(database, () => {}).read(own("LONG"), 0)) {
      if (seq === 1) await expireRooms(database, 10);
    }
  };
  await expect(reading()).rejects.toThrow("has expired");
});

test("a room is kept while it is in use or has work due, however many such rooms come before an idle one", async () => {
  const database = await openDatabase();
  const log = new Log(database, () => {});
  const busy = Array.from({ length: 600 }, (_, i) => `BUSY${i}`);
  await Promise.all([...busy, "IDLE"].map((room) => log.append(own(room), 1, {}, { game: "golf", at: 5 })));
  await Promise.all(busy.map((room) => log.append(own(room), 2, {}, { game: "golf" })));
  await log.append(own("CLUB"), 1, {}, { game: "golf", at: 5, due: [{ kind: "keep", at: Date.now() * 2 }] });
  await expireRooms(database, 10);
  expect([await load(log, own("IDLE")), await load(log, own("CLUB")), await count(database)]).toEqual([[], [1], 1201]);
});

test("a change that comes as its room is about to expire saves it", async () => {
  const database = await openDatabase();
  const log = new Log(database, () => {});
  await fill(database, "LATE", 1, 1);
  async function query(sql, values) {
    if (/insert/.test(sql)) await log.append(own("LATE"), 2, {}, { game: "golf" });
    return database.query(sql, values);
  }
  await expireRooms({ ...database, query }, 10);
  expect(await load(log, own("LATE"))).toEqual([1, 2]);
});
