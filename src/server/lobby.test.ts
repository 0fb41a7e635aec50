import { afterAll, expect, test } from "vitest";
import { caughtUp, connect, deal, gather, rejoin, until } from "../../e2e/support/players.js";
import { startServer } from "../../e2e/support/server.js";

const server = await startServer();
afterAll(server.close);

const names = ({ seats }) => seats.map(({ name }) => name);
const credentials = ({ room, token }) => ({ room, token });

test("the maker of a table is its host, and is told all that a page needs", async () => {
  const host = await connect(server);
  expect(await host.ask("create", { name: " Ann ", rules: "grid", holes: 3 })).toEqual({
    ok: true,
    room: expect.stringMatching(/^[A-Z]{6}$/),
    token: expect.stringMatching(/^[\w-]{24}$/),
    seq: 1,
    seat: 0,
    view: null,
    seats: [{ name: "Ann", level: null }],
    settings: {
      game: "hangten",
      rules: "grid",
      holes: 3,
      wait: 90,
      turnLimit: null,
      slow: null,
      coach: false,
      title: null,
    },
    match: 0,
    ready: [],
    finishers: null,
    due: null,
    wins: [0],
    removed: [],
    presence: { seats: [{ connected: true, standIn: null }], watchers: [], host: 0, turnEnds: null, nextDeal: null },
  });
});

test("a guest looks first, and then joins with the code as it was typed", async () => {
  const [host] = await gather([server]);
  const guest = await connect(server);
  expect(await guest.ask("watch", { room: host.room })).toMatchObject({ seat: null, seq: host.table.seq });
  await until(() => host.presence.watchers.length === 1);

  const typed = ` ${host.room.slice(0, 3)} ${host.room.slice(3)}`.toLowerCase();
  expect(await guest.ask("join", { room: typed, name: "<b>Al</b>" })).toMatchObject({ ok: true, seat: 1 });
  await until(() => host.presence.watchers.length === 0);
  expect(names(host.table)).toEqual(["North", "<b>Al</b>"]);
  expect(guest.events("table").map(({ seat }) => seat)).toEqual([null, 1]);
});

test("no two at a table have one name", async () => {
  const [host] = await gather([server]);
  for (const name of ["north", "Birdie", "x".repeat(20), "x".repeat(20)]) {
    await (await connect(server)).must("join", { room: host.room, name });
  }
  await host.must("addBot", { level: "club" });
  expect(names(host.table)).toEqual(["North", "north 2", "Birdie", "x".repeat(20), `${"x".repeat(18)} 2`, "Bogey"]);
});

test("a double tap takes one seat, and a rush for the last seats fills just six", async () => {
  const [{ room }] = await gather([server]);
  const guests = await Promise.all(Array.from({ length: 7 }, () => connect(server)));
  const join = (guest) => guest.ask("join", { room, name: "Guest" }).then(({ seat, code }) => seat ?? code);
  expect(await Promise.all([join(guests[0]), join(guests[0])])).toEqual([1, "already-seated"]);
  expect((await Promise.all(guests.slice(1).map(join))).sort()).toEqual([2, 3, 4, 5, "full", "full"]);
});

test("the host sets the match up, and starts it with four", async () => {
  const [host] = await gather([server], { bots: 2 });
  expect((await host.ask("start")).code).toBe("too-few");
  await host.must("addBot", { level: "club" });
  await host.must("setLevel", { seat: 1, level: "club" });
  expect((await host.ask("setLevel", { seat: 0, level: "club" })).code).toBe("bad-seat");
  await host.must("configure", { rules: "classic", holes: 2 });
  await host.must("configure", { wait: null, coach: true });
  await host.must("start");
  expect(host.table).toMatchObject({
    seats: [{ level: null }, { level: "club" }, { level: "casual" }, { level: "club" }],
    settings: { rules: "classic", holes: 2, wait: null, coach: true },
    view: { rules: "classic", holes: 2, phase: "reveal" },
    match: 1,
  });
  expect((await host.ask("configure", { holes: 3 })).code).toBe("started");
  expect((await (await connect(server)).ask("join", { room: host.room, name: "Late" })).code).toBe("started");
});

test("a removed player is told, their token dies, and later seats move up", async () => {
  const [host, east, south] = await gather([server, server, server]);
  await caughtUp([east, south], (await host.must("removeSeat", { seat: 1, name: "East" })).seq);
  expect((await host.ask("removeSeat", { seat: 1, name: "East" })).code).toBe("stale");
  expect(east.events("unseated")).toEqual([{ reason: "removed" }]);
  expect([east.table.seat, south.table.seat]).toEqual([null, 1]);
  expect((await east.ask("resume", { room: east.room, token: east.token })).code).toBe("bad-token");
  expect((await rejoin(server, south)).table.seat).toBe(1);
});

test("someone who leaves a match is replaced by a computer, and the next person is host", async () => {
  const [host, east] = await deal([server, server, server, server]);
  await host.must("leave");
  await until(() => east.presence.host === 1);
  expect(east.table.seats[0]).toEqual({ name: "Birdie", level: "club" });
  expect((await host.ask("leave")).code).toBe("not-seated");
});

test("a setting or a level that is already so leaves seq alone", async () => {
  const [host] = await gather([server], { bots: 1 });
  const { seq, settings } = host.table;
  expect(await host.ask("configure", settings)).toEqual({ ok: true, seq });
  expect(await host.ask("setLevel", { seat: 1, level: "casual" })).toEqual({ ok: true, seq });
});

test("coming, going and watching leave seq alone, and a reload keeps the host", async () => {
  const [host, east] = await gather([server, server]);
  const { seq } = east.table;
  host.socket.close();
  await until(() => !east.presence.seats[0].connected);
  await (await connect(server)).must("watch", { room: east.room });
  const back = await rejoin(server, host);
  await until(() => east.presence.seats[0].connected);
  expect([back.table.seq, east.table.seq, east.presence.host]).toEqual([seq, seq, 0]);
});

test("when the host stays away, another person is host until they return", async () => {
  const [host, east] = await gather([server, server]);
  host.socket.close();
  await until(() => east.presence.host === 1);
  await east.must("addBot", { level: "club" });
  await rejoin(server, host);
  expect((await east.ask("addBot", { level: "club" })).code).toBe("not-host");
});

test("the host hands an absent player's seat to a watcher", async () => {
  const [host, east] = await deal([server, server, server, server]);
  const late = await connect(server);
  const [{ id }] = (await late.must("watch", { room: host.room })).presence.watchers;
  const hand = () => host.ask("handSeat", { seat: 1, watcher: id });
  expect((await hand()).code).toBe("bad-seat");
  east.socket.close();
  await until(() => !host.presence.seats[1].connected);
  expect((await hand()).code).toBe("no-watcher");

  await late.must("watch", { room: host.room, name: "Late" });
  await caughtUp([late], (await hand()).seq);
  expect(late.events("seated")).toEqual([{ seat: 1, token: late.token }]);
  expect(names((await rejoin(server, late)).table)).toEqual(["North", "Late", "South", "West"]);
  expect(await (await connect(server)).ask("resume", credentials(east))).toMatchObject({
    code: "bad-token",
    reason: "handed",
  });
});

test("a table takes thirty watchers", async () => {
  const [{ room }] = await gather([server]);
  const codes = [];
  for (let i = 0; i < 31; i++) codes.push((await (await connect(server)).ask("watch", { room })).code);
  expect(codes).toEqual([...Array(30), "full"]);
});

test("a watcher asks for a seat with a name, and withdraws without one", async () => {
  const [{ room }] = await gather([server]);
  const late = await connect(server);
  const listed = async (name) => (await late.must("watch", { room, name })).presence.watchers;
  const { id } = await late.must("watch", { room });
  expect([await listed("Late"), await listed()]).toEqual(["Late", null].map((name) => [{ id, name, removed: false }]));
});

test("in a full lobby a person may take a computer's seat, but a plain join is refused", async () => {
  const [host] = await gather([server, server, server, server, server], { bots: 1 });
  const join = async (displace) => (await connect(server)).ask("join", { room: host.room, name: "Late", displace });
  expect((await join()).code).toBe("full");
  expect(await join(true)).toMatchObject({ seat: 5, seats: { 5: { name: "Late", level: null } } });
  expect((await join(true)).code).toBe("full");
});

test("a browser that was removed sits again only with the host's leave", async () => {
  const [host] = await gather([server]);
  const { room } = host;
  const open = (browser = "a-browser-of-its-own") => connect(server, { auth: { browser } });
  await (await open()).must("join", { room, name: "Pest" });
  await host.must("removeSeat", { seat: 1 });
  const again = await open();
  expect((await again.ask("join", { room, name: "Other" })).code).toBe("removed");
  await (await open("somebody-elses-browser")).must("join", { room, name: "Bo" });

  const { id, presence } = await again.must("watch", { room, name: "Sorry", face: 3 });
  expect(presence.watchers).toContainEqual({ id, name: "Sorry", removed: true });
  await caughtUp([again], (await host.must("handSeat", { watcher: id })).seq);
  expect(again.table).toMatchObject({ seat: 2, seats: { 2: { name: "Sorry", face: 3 } } });
  await again.must("leave");
  await again.must("join", { room, name: "Sorry" });
});

test.each([
  ["a lobby", gather],
  ["a match", deal],
])("a removal from %s is taken back, for someone who stayed and someone who reloaded", async (_, begin) => {
  const [host, east, south] = await begin([server, server, server, server]);
  const before = [names(host.table), credentials(east), credentials(south)];
  south.socket.close();
  for (const seat of [2, 1]) await host.must("removeSeat", { seat });
  const reloaded = await connect(server);
  expect((await reloaded.ask("resume", credentials(south))).reason).toBe("removed");
  await reloaded.must("watch", { room: host.room });

  for (const name of ["East", "South"]) await host.must("restoreSeat", { name });
  await caughtUp([east, reloaded], host.table.seq);
  expect([names(host.table), credentials(east), credentials(reloaded)]).toEqual(before);
  expect([east.table.seat, reloaded.table.seat]).toEqual([1, 2]);
  expect((await host.ask("restoreSeat", { name: "East" })).code).toBe("bad-seat");
});

test("a seat moves to another device, once, though the request is sent twice", async () => {
  const [old] = await deal([server], { bots: 3 });
  const request = { ...credentials(old), newToken: "made-by-the-new-device" };
  for (const device of [await connect(server), await connect(server)]) {
    expect(await device.ask("resume", request)).toMatchObject({
      seat: 0,
      token: request.newToken,
      presence: { host: 0 },
    });
  }
  await old.sees(({ seat }) => seat === null);
  expect(old.events("unseated")).toEqual([{ reason: "moved" }]);
  const thief = await connect(server);
  expect((await thief.ask("resume", { ...request, newToken: "made-by-someone-else" })).reason).toBe("moved");
});

test("people pick a face, and their reactions reach everyone without changing the table", async () => {
  const [host] = await gather([server]);
  const [east, watcher] = [await connect(server), await connect(server)];
  await east.must("join", { room: host.room, name: "East", face: 7 });
  const { seq } = await host.must("setFace", { face: 0 });
  expect(host.table.seats.map(({ face }) => face)).toEqual([0, 7]);

  await watcher.must("watch", { room: host.room });
  expect((await watcher.ask("react", { reaction: "wow" })).code).toBe("not-seated");
  expect((await east.ask("react", { reaction: "any words" })).code).toBe("bad-request");
  await east.must("react", { reaction: "nice-one" });
  for (const one of [host, east, watcher]) {
    expect(await until(() => one.events("reaction")[0])).toEqual({ seat: 1, reaction: "nice-one" });
  }
  expect((await rejoin(server, host)).table.seq).toBe(seq);
});

test("a client is kept from a game that it cannot show, and such a game from its table", async () => {
  const [host] = await gather([server]);
  const { room } = host;
  const oldClient = () => connect(server, { auth: undefined });
  const old = await oldClient();
  expect((await old.ask("create", { name: "Al", game: "family" })).code).toBe("old-client");
  const toFamily = () => host.ask("configure", { game: "family" });
  await old.must("watch", { room });
  expect((await toFamily()).code).toBe("old-client");
  await old.must("join", { room, name: "Old" });
  old.socket.close();
  await until(() => host.presence.seats[1]?.connected === false);
  expect((await toFamily()).code).toBe("old-client");

  await rejoin(server, old);
  await toFamily();
  expect(host.table.settings).toMatchObject({ game: "family", rules: { preset: "six", twos: -2 }, holes: 1 });
  for (const request of ["watch", "join", "resume"]) {
    const answer = await (await oldClient()).ask(request, { ...credentials(old), name: "Al" });
    expect(answer).toMatchObject({ code: "old-client", message: expect.stringContaining("Update") });
  }
});

test("rules and holes are those of the table's game", async () => {
  const host = await connect(server);
  const { settings } = await host.must("create", { name: "Al", game: "family", rules: { preset: "nine", jokers: -2 } });
  expect(settings).toMatchObject({ holes: 9, rules: { preset: "nine", jokers: -2, cancel: true } });
  for (const bad of [{ rules: "grid" }, { holes: 19 }, { rules: { preset: "six", bonus: true, cancel: false } }]) {
    expect((await host.ask("configure", bad)).code).toBe("bad-request");
  }
  await host.must("configure", { holes: 18 });
  await host.must("configure", { game: "hangten" });
  expect(host.table.settings).toMatchObject({ rules: "standard", holes: 10 });
});
