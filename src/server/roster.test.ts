import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { connect, until } from "../../e2e/support/players.js";
import { startServer } from "../../e2e/support/server.js";
import { MAX_SEATS } from "../match/seats.js";
import { MAX_ENTRANTS } from "../protocol/limits.js";
import { departureOf, enter, holderOf, named, nextId, rename, resume, setRemoved, withRow } from "./roster.js";

test("whatever is asked, a key holds one place, names differ, and a key that lost its place says why", () => {
  const key = fc.constantFrom(..."abcdefgh");
  const keys = fc.record({ key, browser: fc.constantFrom(..."wxyz") });
  const name = fc.constantFrom("Sam", "sam", "Sam 2", "Al");
  const requests = fc.oneof(
    fc.tuple(keys, name).map(([keys, name]) => (roster) => {
      return enter(roster, keys).value && named(roster, { id: nextId(roster), name, ...keys });
    }),
    fc.tuple(key, keys).map((args) => (roster) => resume(roster, ...args).value),
    fc.tuple(fc.nat(4), fc.boolean()).map((args) => (roster) => setRemoved(roster, ...args)),
    fc.tuple(key, name).map(([key, name]) => (roster) => {
      return holderOf(roster, key) && rename(roster, holderOf(roster, key), name);
    }),
  );
  fc.assert(
    fc.property(fc.array(requests, { maxLength: 40, size: "max" }), (requests) => {
      let roster = { members: [], departures: [] };
      const [latest, lastHolder] = [new Map(), new Map()];
      for (const request of requests) {
        const row = request(roster);
        if (!row) continue;
        roster = withRow(roster, row);
        latest.set(row.id, row);
        lastHolder.set(row.key, row.id);

        const { members } = roster;
        expect(new Set(members)).toEqual(new Set([...latest.values()].filter(({ removed }) => !removed)));
        expect(nextId(roster)).toBe(latest.size + 1);
        expect(new Set(members.map(({ key }) => key)).size).toBe(members.length);
        expect(new Set(members.map(({ name }) => name.toLowerCase())).size).toBe(members.length);
        for (const [key, id] of lastHolder) {
          const now = latest.get(id);
          if (now.key === key && !now.removed) expect(holderOf(roster, key)).toBe(now);
          else expect(departureOf(roster, key).reason).toBe(now.key === key ? "removed" : "moved");
        }
      }
    }),
    { numRuns: 300 },
  );
});

const server = await startServer();
afterAll(server.close);

const tokenNamed = (name) => `a-token-made-by-${name}`;

/** The same requests, as a table and a contest each name them. */
const TABLE = {
  places: MAX_SEATS,
  open: async (owner) => ({ room: (await owner.must("create", { name: "North" })).room }),
  requests: { enter: "join", resume: "resume", rename: "setName", restore: "restoreSeat" },
  remove: (owner, { seat }) => owner.must("removeSeat", { seat }),
  read: ({ seats, removed }) => ({ names: seats.map(({ name }) => name), removed }),
};
const CONTEST = {
  places: MAX_ENTRANTS,
  open: async (owner) => ({ contest: (await owner.must("openContest", { name: "North", title: "Friday" })).contest }),
  requests: { enter: "enterContest", resume: "resumeContest", rename: "setEntrantName", restore: "restoreEntrant" },
  remove: (owner, { id }) => owner.must("removeEntrant", { id }),
  read: ({ standings: { entrants, removed } }) => ({ names: entrants.map(({ name }) => name), removed }),
};

describe.each([
  ["a table", TABLE],
  ["a contest", CONTEST],
])("at %s", (_, { places, open, requests, remove, read }) => {
  async function setUp() {
    const owner = await connect(server);
    const code = await open(owner);
    /** Each request comes on a new connection, as after a reload. */
    const ask = async (request, body) => (await connect(server)).ask(requests[request], { ...code, ...body });
    const look = async () => read(await ask("resume", { token: owner.token }));
    return { owner, code, ask, look };
  }

  test("entering twice with one token gives one place, even the last", async () => {
    const { code, ask, look } = await setUp();
    await Promise.all(Array.from({ length: places - 2 }, () => ask("enter", { name: "Sam" })));
    const request = { name: "Last", newToken: tokenNamed("last") };
    const tab = await connect(server);
    const inTab = () => tab.ask(requests.enter, { ...code, ...request });
    const answers = [...(await Promise.all([inTab(), ask("enter", request)])), await inTab()];
    expect(answers.map(({ token }) => token)).toEqual(Array(3).fill(request.newToken));
    expect((await look()).names.slice(places - 1)).toEqual(["Last"]);
    expect((await ask("enter", { name: "Late", newToken: tokenNamed("late") })).code).toBe("full");
    expect((await ask("enter", { name: "Late", newToken: "short" })).code).toBe("bad-request");
  });

  test("every earlier token of a moved place says so, and a late repeat of its entry takes no other", async () => {
    const { ask, look } = await setUp();
    const [a, b, c] = ["a", "b", "c"].map(tokenNamed);
    await ask("enter", { name: "Sam", newToken: a });
    await ask("resume", { token: a, newToken: b });
    await ask("resume", { token: b, newToken: c });
    await server.restart();
    const moved = { code: "bad-token", reason: "moved" };
    for (const token of [a, b]) expect(await ask("resume", { token })).toMatchObject(moved);
    expect(await ask("enter", { name: "Sam", newToken: a })).toMatchObject(moved);
    expect(read(await ask("resume", { token: c })).names).toEqual(["North", "Sam"]);
    expect((await look()).removed).toEqual([]);
  });

  test("the removed are listed however many moves follow, and two of one name are restored apart", async () => {
    const { owner, ask, look } = await setUp();
    const [first, second] = ["first", "second"].map(tokenNamed);
    for (const newToken of [first, second]) await remove(owner, await ask("enter", { name: "Sam", face: 4, newToken }));
    let { token } = await ask("enter", { name: "Sam" });
    for (let i = 0; i < 30; i++) ({ token } = await ask("resume", { token, newToken: tokenNamed(i) }));
    expect((await ask("enter", { name: "Sam", newToken: first })).code).toBe("removed");
    expect((await ask("resume", { token, newToken: first })).code).toBe("removed");

    const { removed } = await look();
    expect(removed).toEqual(Array(2).fill({ id: expect.any(Number), name: "Sam", face: 4 }));
    await owner.must(requests.restore, removed[0]);
    expect(read(await ask("resume", { token: first })).names.sort()).toEqual(["North", "Sam", "Sam 2"]);
    expect((await ask("resume", { token: second })).reason).toBe("removed");
    expect((await look()).removed).toEqual([removed[1]]);
  });

  test("a person changes their name, but not to another's", async () => {
    const { owner, ask, look } = await setUp();
    await ask("enter", { name: "Sam" });
    for (const [name, given] of [
      ["NORTH", "NORTH"],
      ["sam", "sam 2"],
      ["sam", "sam 2"],
    ]) {
      await owner.must(requests.rename, { name });
      expect((await look()).names).toEqual([given, "Sam"]);
    }
    expect((await owner.ask(requests.rename, { name: " " })).code).toBe("bad-name");
    expect((await ask("rename", { name: "Nobody" })).code).toMatch(/^not-(seated|entered)$/);
  });
});

test("a request for a seat keeps its id over a reload, and a seat that was handed over is found again", async () => {
  const host = await connect(server);
  const { room } = await host.must("create", { name: "North" });
  const request = { room, name: "Sam", newToken: tokenNamed("sam") };
  const open = () => connect(server, { auth: { browser: "the-browser-of-sam" } });
  const before = await open();
  const { id } = await before.must("watch", request);
  before.socket.close();
  await (await open()).must("watch", request);
  await host.must("handSeat", { watcher: id });

  const after = await open();
  expect((await after.must("watch", request)).seat).toBe(1);
  expect(after.events("seated")).toEqual([{ seat: 1, token: request.newToken }]);

  // Once that token is dead, the same request is given another.
  await host.must("removeSeat", { seat: 1 });
  await until(() => after.events("unseated").length > 0);
  await host.must("handSeat", { watcher: (await after.must("watch", request)).id });
  expect((await until(() => after.events("seated")[1])).token).not.toBe(request.newToken);
  expect(host.table.removed).toEqual([]);
  expect((await (await connect(server)).ask("resume", { room, token: request.newToken })).reason).toBe("left");
});
