import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { startSite } from "../../../e2e/support/database.js";
import { deal, inPhase, playUntil, until } from "../../../e2e/support/players.js";
import { MAX_ITEM_LENGTH, WAIT_SECONDS } from "../../protocol/sync.js";

const DAY_MS = 86_400_000;
const COPY = "a-name-that-is-derived-from-the-code";

const post = ({ url }, route, body) =>
  fetch(`${url.replace(/\/$/, "")}/sync/${route}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: typeof body === "string" ? body : JSON.stringify(body),
  }).then((response) => response.json());

/** It keeps the cursor of its last answer. */
function device(server, copy = COPY) {
  const self = {
    cursor: null,
    async ask(route, body) {
      const answer = await post(server, route, { copy, cursor: self.cursor, ...body });
      if ("cursor" in answer) self.cursor = answer.cursor;
      return answer;
    },
    read: (wait) => self.ask("read", { wait }),
    write: (items) => self.ask("write", { items: Object.entries(items).map(([id, data]) => ({ id, data })) }),
  };
  return self;
}

const many = (count, data, from = 0) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`i${from + i}`, data]));

test("only what is new is read, a write over the unseen is refused, and a waiting device is told at once", async () => {
  const { a, b, query } = await startSite();
  const [phone, laptop] = [device(a), device(b)];
  expect(await laptop.read()).toEqual({ ok: true, items: [], cursor: null, left: 0, reset: false });
  await phone.write({ round: "one", pad: "one" });
  await phone.write({ round: "two" });
  expect((await laptop.write({ round: "mine" })).code).toBe("stale");
  expect((await laptop.read()).items.map(({ id, data }) => id + data)).toEqual(["padone", "roundtwo"]);

  const waiting = laptop.read(true);
  expect(await Promise.race([waiting, sleep(300, "held")])).toBe("held");
  await phone.write({ pad: "two" });
  expect(await Promise.race([waiting, sleep(15_000)])).toMatchObject({ items: [{ id: "pad", data: "two" }] });

  for (let race = 0; race < 10; race++) {
    const answers = await Promise.all([phone.write({ round: "phone" }), laptop.write({ round: "laptop" })]);
    expect(answers.map(({ code }) => code).sort()).toEqual(["stale", undefined]);
    const [loser, data] = answers[0].ok ? [laptop, "phone"] : [phone, "laptop"];
    expect((await loser.read()).items).toEqual([{ id: "round", data }]);
  }
  expect((await device(a, `another-${COPY}`).read()).items).toEqual([]);
  expect(JSON.stringify(await query("select * from copies"))).not.toContain(COPY);
});

test("a wait with no news outlasts the limit on a silent connection, and ends by itself", async () => {
  const phone = device((await startSite()).a);
  await phone.write({ round: "one" });
  const began = Date.now();
  expect(await phone.read(true)).toMatchObject({ ok: true, items: [], reset: false });
  expect(Date.now() - began).toBeGreaterThan((WAIT_SECONDS - 1) * 1000);
});

test("pages are bounded by count and by size, and say how much is left", async () => {
  const { a } = await startSite();
  const [phone, laptop] = [device(a), device(a)];
  await phone.write(many(500, "x"));
  await phone.write(many(100, "x", 500));
  for (const id of ["big1", "big2", "big3"]) await phone.write({ [id]: "x".repeat(MAX_ITEM_LENGTH) });
  const pages = [await laptop.read(), await laptop.read(), await laptop.read()];
  expect(pages.map(({ items, left }) => `${items.length} ${left}`)).toEqual(["500 103", "102 1", "1 0"]);
  expect(laptop.cursor).toBe(phone.cursor);
});

test.each([true, false])(
  "a restore is noticed, though another device has refilled it (restart: %s)",
  async (restarts) => {
    const { a, b, query, restart } = await startSite();
    const [phone, laptop, tablet] = [device(a), device(b), device(b)];
    await phone.write({ old: "x" });
    await tablet.read();
    const [{ history, revision }] = await query("select * from copies");
    await phone.write({ lost: "x" });
    await laptop.read();
    async function restore() {
      await query("update copies set history = $1, revision = $2", history, revision);
      await query("delete from items where id = 'lost'");
    }
    await (restarts ? restart(restore) : restore());

    // With no restart, the server learns of it from the first device that is ahead.
    if (!restarts) expect((await phone.read()).reset).toBe(true);
    expect(await tablet.read()).toMatchObject({ items: [], reset: false });
    await tablet.write(many(3, "x"));
    expect((await laptop.write({ more: "x" })).code).toBe("stale");
    expect(await laptop.read()).toMatchObject({ reset: true, items: { length: 4 } });
    expect((await laptop.write({ lost: "x" })).ok).toBe(true);
  },
);

test.each(["erased", "shut-out"])("a copy that is %s loses its items, and is not filled again", async (reason) => {
  const { a, b, query } = await startSite();
  const [phone, laptop] = [device(a), device(b)];
  await phone.write(many(250, "x"));
  await laptop.read();
  const waiting = laptop.read(true);
  expect([await phone.ask("end", { reason }), await phone.ask("end", { reason: "erased" })]).toEqual([
    { ok: true },
    { ok: true },
  ]);
  const answers = [await waiting, await laptop.write({ round: "x" }), await device(a).write({ round: "x" })];
  expect(answers.map(({ code }) => code)).toEqual([reason, reason, reason]);
  await until(async () => (await query("select id from items")).length === 0);
});

test("a copy expires only when unused for its whole time, and a device then fills it again", async () => {
  const { a, query } = await startSite({ flags: ["--sync-days", "365"] });
  const [idle, reading] = [device(a), device(a, `another-${COPY}`)];
  await Promise.all([idle.write({ idle: "x" }), reading.write({ reading: "x" })]);
  async function pass(days) {
    await query("update copies set used = used - $1", days * DAY_MS);
    await query("update due set at = 0");
    await until(async () => (await query("select at from due where at < $1", Date.now() + DAY_MS / 2)).length === 0);
    return (await query("select id from items order by id")).map(({ id }) => id);
  }
  expect(await pass(365)).toEqual(["idle", "reading"]);
  await reading.read();
  expect(await pass(2)).toEqual(["reading"]);
  expect(await idle.read()).toMatchObject({ reset: true, cursor: null });
  expect((await idle.write({ idle: "x" })).ok).toBe(true);
});

test("a full copy or server refuses only growth, and tables play on", async () => {
  const { a } = await startSite({ flags: ["--sync-player-mb", "1", "--sync-server-mb", "2"] });
  const [one, two, three] = ["1", "2", "3"].map((name) => device(a, COPY + name));
  const data = "x".repeat(MAX_ITEM_LENGTH);
  for (const player of [one, two])
    for (const id of ["a", "b"]) expect((await player.write({ [id]: data })).ok).toBe(true);
  expect((await one.write({ c: data })).code).toBe("copy-full");
  expect((await three.write({ a: data })).code).toBe("server-full");
  expect((await one.write({ a: data })).ok).toBe(true);
  await playUntil(await deal([a], { bots: 3 }), inPhase("finished"));
  await two.ask("end", { reason: "erased" });
  expect((await three.write({ a: data })).ok).toBe(true);
});

test("an address may add only so much in a day, and bad requests are refused with their cause", async () => {
  const { a } = await startSite({ flags: ["--rate-limit", "50", "--sync-address-mb", "1"] });
  const data = "x".repeat(MAX_ITEM_LENGTH);
  const codes = [];
  for (const name of "123") codes.push((await device(a, COPY + name).write({ a: data })).code);
  expect(codes).toEqual([undefined, undefined, "rate-limited"]);

  const item = { id: "a", data: "x" };
  for (const [body, cause] of [
    ["{", "JSON"],
    [{ copy: "short" }, "write.copy"],
    [{ cursor: "7" }, "write.cursor"],
    [{ items: [{ id: "a", data: "\0" }] }, "base64url"],
    [{ items: [item, item] }, "same id"],
    [{ items: [{ id: "a", data: `${data}x` }] }, "write.items.0.data"],
  ]) {
    const request = typeof body === "string" ? body : { copy: COPY, cursor: null, items: [item], ...body };
    expect(await post(a, "write", request)).toMatchObject({
      code: "bad-request",
      message: expect.stringContaining(cause),
    });
  }
});

test("an operator can turn it off", async () => {
  const { a } = await startSite({ flags: ["--no-sync"] });
  expect([(await device(a).read()).code, (await device(a).write({ a: "x" })).code]).toEqual(["sync-off", "sync-off"]);
});
