import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeHoles, mergeResults } from "../../base/storage/conflicts.js";
import { changed, isSame, merge, resolved } from "../../base/storage/versions.js";
import { cipherOf } from "./cipher.js";
import { formatLinkCode, newLinkCode, parseLinkCode } from "./code.js";
import { catchUp, read, write } from "./exchange.js";

const CODE = "BCDFGHJKLNPQRSTVWXZBCDFG";
const cipher = cipherOf(CODE);

/** The server's side of the protocol, with pages of two items. A cursor names the last write that it has seen. */
function modelServer() {
  let [log, writes] = [[], 0];
  const cursorOf = (entries) => entries.at(-1)?.cursor ?? null;
  const routes = {
    read({ cursor }) {
      const seen = log.findIndex((entry) => entry.cursor === cursor);
      const news = log.filter(
        (entry, i) => i > seen && log.findLast(({ item }) => item.id === entry.item.id) === entry,
      );
      const [page, left] = [news.slice(0, 2), Math.max(0, news.length - 2)];
      const reset = cursor !== null && seen < 0;
      return { ok: true, items: page.map(({ item }) => item), cursor: cursorOf(left ? page : log), left, reset };
    },
    write({ cursor, items }) {
      if (cursor !== cursorOf(log)) return { ok: false, code: "stale" };
      log = [...log, ...items.map((item) => ({ item, cursor: String(++writes) }))];
      return { ok: true, cursor: cursorOf(log) };
    },
  };
  return {
    answer: (route, body) => routes[route](body),
    /** Goes back to a backup that has only the first few writes. */
    restore(kept) {
      log = log.slice(0, kept);
    },
    written: () => writes,
  };
}

/** A device that keeps deals, and the results of those that it finishes. It cannot read any other kind of item. */
function modelDevice(id, post) {
  const items = new Map();
  let [cursor, known] = [null, new Map()];
  const joins = { deals: merge, games: mergeResults };
  const add = (name, item) => items.set(name, joins[name.split("/")[0]](items.get(name) ?? item, item));
  const game = (deal) => (items.has(`deals/${deal}`) ? resolved(items.get(`deals/${deal}`), mergeHoles) : undefined);
  return {
    items,
    game,
    edit(deal, edit, now) {
      const after = edit(game(deal), `${id}-${now}`);
      if (isSame(after, game(deal))) return;
      items.set(`deals/${deal}`, changed(items.get(`deals/${deal}`), after, id, now));
      if (after?.result) add(`games/${after.id}`, after.result);
    },
    parts: {
      post,
      cipher,
      onProgress() {},
      local: {
        receive: async (theirs) =>
          theirs.map((item) => (item.envelope.isNewer ? undefined : add(item.name, item.envelope) && item)),
        async *changes() {
          yield { items: [...items].map(([name, envelope]) => ({ name, envelope })), left: 0 };
        },
        async markAllChanged() {},
      },
      ledger: {
        cursor: async () => cursor,
        fingerprints: async (names) => names.map((name) => known.get(name)),
        async advance(from, to, fingerprints = []) {
          if (from === cursor) [cursor, known] = [to, new Map([...(to === null ? [] : known), ...fingerprints])];
        },
      },
    },
  };
}

const EDITS = {
  move: (game, id) => ({ id, undone: "", assisted: false, ...game, moves: `${game?.moves ?? ""}d` }),
  undo: (game) => game && { ...game, moves: game.moves.slice(0, -1), assisted: true },
  finish: (game, id) =>
    game && { ...game, result: game.result ?? { moves: id, finishedAt: 1, assisted: game.assisted } },
  discard: () => undefined,
};

const steps = fc.array(
  fc.record({
    action: fc.constantFrom(
      "move",
      "move",
      "undo",
      "finish",
      "discard",
      "read",
      "write",
      "write",
      "deliver",
      "deliver",
      "deliver",
      "restore",
    ),
    on: fc.nat(2),
    deal: fc.nat(1),
    number: fc.nat(20),
    fate: fc.constantFrom("answered", "answered", "answered", "lost", "unanswered", "repeated"),
  }),
  { maxLength: 60, size: "max" },
);

const tick = () => new Promise((resume) => setImmediate(resume));

test("three devices, with any edits, delays, losses, repeats and restored servers, end the same and lose no result", () =>
  fc.assert(
    fc.asyncProperty(steps, async (steps) => {
      const server = modelServer();
      const [inFlight, running, finished] = [[], [], new Set()];
      let isCalm = false;
      const post = async (route, body) =>
        isCalm ? server.answer(route, body) : new Promise((reply) => inFlight.push({ route, body, reply }));
      const devices = ["a", "b", "c"].map((id) => modelDevice(id, post));
      function deliver(index, fate) {
        const [request] = inFlight.splice(index % inFlight.length, 1);
        if (!request) return;
        const answer = fate !== "lost" && server.answer(request.route, request.body);
        if (fate === "repeated") inFlight.push(request);
        request.reply(answer && fate !== "unanswered" ? answer : { ok: false, code: "unreachable" });
      }

      for (const { action, on, deal, number, fate } of steps) {
        // A device may have several of these under way, as its tabs do.
        if (action === "read" || action === "write") running.push({ read, write }[action](devices[on].parts));
        else if (action === "deliver") deliver(number, fate);
        else if (action === "restore") server.restore(number % 4);
        else devices[on].edit(deal, EDITS[action], number);
        if (devices[on].game(deal)?.result) finished.add(devices[on].game(deal).id);
        await tick();
      }

      isCalm = true;
      while (inFlight.length > 0) deliver(0, "answered");
      await Promise.all(running);
      const merged = (name) => devices.flatMap(({ items }) => items.get(name) ?? []).reduce(merge, undefined);
      const expected = [0, 1].map((deal) => merged(`deals/${deal}`)?.copies);
      for (const { parts } of [...devices, ...devices]) expect((await catchUp(parts)).ok).toBe(true);
      const written = server.written();
      const newPhone = modelDevice("d", post);
      for (const { items, parts } of [...devices, newPhone]) {
        await catchUp(parts);
        expect([0, 1].map((deal) => items.get(`deals/${deal}`)?.copies)).toEqual(expected);
        for (const id of finished)
          expect(items.get(`games/${id}`)).toEqual(devices[0].items.get(`games/${id}`) ?? "lost");
      }
      expect(server.written()).toBe(written);
    }),
    { numRuns: 150 },
  ));

test("only a change travels, and an item from a newer release is not written over", async () => {
  const server = modelServer();
  const post = async (route, body) => server.answer(route, body);
  const [ours, newer] = ["a", "b"].map((id) => modelDevice(id, post));
  newer.items.set("deals/0", { isNewer: true });
  await catchUp(newer.parts);
  for (const deal of [0, 1, 2]) ours.edit(deal, EDITS.move, 1);
  await catchUp(ours.parts);
  expect(server.written()).toBe(3);
  for (const deal of [0, 1]) ours.edit(deal, EDITS.move, 2);
  await catchUp(ours.parts);
  expect(server.written()).toBe(4);
});

test("a wiped server is filled again, though another tab looks for changes just then", async () => {
  const server = modelServer();
  const { edit, items, parts } = modelDevice("a", async (route, body) => server.answer(route, body));
  edit(0, EDITS.move, 1);
  // As with finished games, only what is marked is looked at, and only once.
  let isMarked = false;
  const { changes } = parts.local;
  Object.assign(parts.local, {
    async *changes() {
      if (isMarked) yield* changes();
      isMarked = false;
    },
    async markAllChanged() {
      isMarked = true;
      await write(parts);
    },
  });
  await catchUp(parts);
  server.restore(0);
  await catchUp(parts);
  expect(server.answer("read", { cursor: null }).items).toHaveLength(items.size);
});

test("an item is read only with its code and under its own id, and a long one is made smaller", async () => {
  const long = JSON.stringify(Array(1000).fill("swap 4"));
  for (const text of ['{"name":"Zoë"}', long]) {
    const item = await cipher.encrypt("settings/name", text);
    expect(await cipher.decrypt(item)).toBe(text);
    expect(item.data.length).toBeLessThan(200);
    expect(await cipherOf(newLinkCode()).decrypt(item)).toBeUndefined();
    expect(await cipher.decrypt({ ...item, id: cipher.idOf("settings/face") })).toBeUndefined();
    expect(await cipher.encrypt("settings/name", text)).not.toEqual(item);
  }
});

test("a code opens the same copy and items in every release", async () => {
  expect([cipher.copy, cipher.idOf("settings/name")]).toEqual([
    "HUReQhSesMtC77qh2e4U_vQfRgp2DXOc4TguMemEEy8",
    "gHNHgSISPuNqsiBZKzjfjA",
  ]);
  expect(
    await cipher.decrypt({
      id: "gHNHgSISPuNqsiBZKzjfjA",
      data: "RkRTCmMyE-1QfSAloDSTiPTFHA6lzxHpPgswMQPWESnlsAWRwpzqTsztYGk",
    }),
  ).toBe("Zoë");
});

test("a code is read as it is typed or pasted, and nothing else is", () => {
  const code = newLinkCode();
  for (const text of [formatLinkCode(code).toLowerCase(), `See http://golf.test/%23/devices/${code}.`])
    expect(parseLinkCode(text)).toBe(code);
  for (const text of ["", code.slice(1), `${code}B`, `A${code.slice(1)}`]) expect(parseLinkCode(text)).toBeUndefined();
});
