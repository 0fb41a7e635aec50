import pg from "pg";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { underpar } from "./support/command.js";
import { caughtUp, connect, deal, enter, gather, hurry, inPhase, playUntil, rejoin, until } from "./support/players.js";
import { startPostgres } from "./support/postgres.js";
import { startServer } from "./support/server.js";

const postgres = await startPostgres();
afterAll(postgres.close);

// Both at once, so that they race to make the schema.
const [a, b] = await Promise.all([0, 1].map(() => startServer({ flags: ["--database-url", postgres.url] }))).catch(
  (error) => {
    postgres.close();
    throw error;
  },
);
afterAll(() => Promise.all([a.close(), b.close()]));

async function query(sql, ...parameters) {
  const client = new pg.Client(postgres.url);
  await client.connect();
  return (await client.query(sql, parameters).finally(() => client.end())).rows;
}

const health = async (server) => (await fetch(`${server.url}/health`)).status;
const connected = ({ presence }) => presence.seats.map((seat) => seat.connected).join(" ");

test("one table across two servers loses no move when a server is killed or the database stops", async () => {
  const players = await deal([a, b, a, b], { holes: 2 });
  const acknowledged = new Map();
  async function play(moves) {
    for (let i = 0; i < moves; i++) {
      const mover = players.find(({ table }) => table.view.legal.length > 0);
      const move = hurry(mover.table.view);
      const { seq } = await mover.must("move", { seq: mover.table.seq, move });
      acknowledged.set(seq, move);
      await caughtUp(players, seq);
    }
  }
  await until(() => players.every((player) => connected(player) === "true true true true"));
  await play(15);

  const before = players[0].table;
  await a.kill();
  await until(() => connected(players[1]) === "false true false true" && players[1].presence.host === 1);
  for (const seat of [0, 2]) players[seat] = await rejoin(b, players[seat]);
  expect(players[0].table).toEqual(before);
  await play(15);
  await a.start();
  players[0].socket.close();
  players[0] = await rejoin(a, players[0]);
  await play(15);

  postgres.stop();
  const { seq } = players[0].table;
  const mover = players.find(({ table }) => table.view.legal.length > 0);
  expect((await mover.move(hurry(mover.table.view))).code).toBe("unavailable");
  expect([await health(a), await health(b)]).toEqual([503, 503]);
  postgres.start();
  expect(players.map(({ table }) => table.seq)).toEqual([seq, seq, seq, seq]);
  await play(15);
  expect([await health(a), await health(b)]).toEqual([200, 200]);

  await playUntil(players, inPhase("finished"));
  await until(() => players.every((player) => connected(player) === "true true true true"));
  const rows = await query("select seq, change::json ->> 'move' as move from changes where room = $1", mover.room);
  const logged = new Map(rows.map(({ seq, move }) => [seq, move]));
  expect([...acknowledged.keys()].map((seq) => [seq, logged.get(seq)])).toEqual([...acknowledged]);
  expect(a.stderr + b.stderr).not.toMatch(/\b[A2-9TJQK][CDHS]\b/);
});

test("two servers that both play the computers show one and the same match", async () => {
  const players = await deal([a, b], { bots: 4, holes: 2 });
  await playUntil(players, inPhase("finished"));
  const story = ({ heard }) =>
    heard.flatMap(([name, { seq, view }]) => (name === "table" && view ? [[seq, view.last, view.layouts]] : []));
  expect(story(players[0]).length).toBeGreaterThan(100);
  expect(story(players[0])).toEqual(story(players[1]));
});

test("of two moves for one turn, sent to two servers, one is played", async () => {
  const players = await deal([a, a, a, a]);
  const twins = await Promise.all(players.map((player) => rejoin(b, player)));
  for (let race = 0; race < 30; race++) {
    const { turn } = players[0].table.view;
    const { legal } = players[turn].table.view;
    const answers = await Promise.all([players[turn].move(legal[0]), twins[turn].move(legal[1] ?? legal[0])]);
    expect(answers.map(({ code }) => code).sort()).toEqual(["stale", undefined]);
    await caughtUp([...players, ...twins], answers.find(({ ok }) => ok).seq);
    expect(twins[0].table).toEqual(players[0].table);
  }
});

test("a change that was refused while the log was locked is not committed later", async () => {
  const [host] = await gather([a]);
  const locker = new pg.Client(postgres.url);
  await locker.connect();
  onTestFinished(() => locker.end());
  await locker.query("begin; lock table changes in exclusive mode");
  expect((await host.ask("addBot", { level: "club" })).code).toBe("unavailable");
  // Asking for the lock again waits for any write that was queued behind it.
  await locker.query("commit; begin; lock table changes in exclusive mode; commit");
  expect(await query("select seq from changes where room = $1", host.room)).toEqual([{ seq: 1 }]);
});

test("a host on one server hands a seat to a watcher on the other", async () => {
  const [host] = await gather([a], { bots: 3 });
  const late = await connect(b);
  await late.must("watch", { room: host.room, name: 'Zoë "\\' });
  const { id } = await until(() => host.presence.watchers[0]);
  await caughtUp([late], (await host.must("handSeat", { seat: 2, watcher: id })).seq);
  expect((await rejoin(a, late)).table.seats[2]).toEqual({ name: 'Zoë "\\', level: null });
});

test("thirty watchers are let in, on whichever servers and however long their names, and all hear a reaction", async () => {
  const [host] = await gather([a]);
  const watchers = await Promise.all(Array.from({ length: 40 }, (_, i) => connect([a, b][i % 2])));
  const name = "👩‍👩‍👧‍👧".repeat(20);
  const answers = await Promise.all(watchers.map((one) => one.ask("watch", { room: host.room, name })));
  expect(answers.map(({ code }) => code).sort()).toEqual([...Array(10).fill("full"), ...Array(30)]);
  await host.must("react", { reaction: "wow" });
  await until(() => watchers.filter((one) => one.events("reaction").length === 1).length === 30);
  expect(host.presence.watchers.map((watcher) => watcher.name)).toEqual(Array(30).fill(name));
});

test("a contest is one and the same on two servers", async () => {
  const north = await enter(a, { name: "North", holes: 2 });
  const { contest } = north;
  const [south, west] = await Promise.all([a, b].map((server) => enter(server, { contest, name: "Sam" })));
  const twin = await connect(b);
  await twin.must("resumeContest", { contest, token: north.token });
  await Promise.all([north, south, west].map((entrant) => entrant.playHole()));
  await until(() => twin.events("play").at(-1)?.seq === north.play.seq);
  for (const one of [north, west]) {
    await until(() => one.standings.entrants.filter(({ place }) => place === 1).length === 3);
  }

  const next = { seq: north.play.seq, move: "next" };
  const answers = await Promise.all([north, twin].map((device) => device.ask("stroke", next)));
  expect(answers.map(({ code }) => code).sort()).toEqual(["stale", undefined]);
  await north.must("closeContest");
  await until(() => west.standings.closed);
  expect((await west.ask("stroke", next)).code).toBe("closed");
});

test("a server whose notices were cut off catches up from the log", async () => {
  const [host, east] = await gather([a, b]);
  const cut = await query(
    "select pg_terminate_backend(pid) from pg_stat_activity where application_name like 'underpar:%'",
  );
  expect(cut.length).toBeGreaterThanOrEqual(2);
  await caughtUp([east], (await host.must("addBot", { level: "club" })).seq);
  expect(east.table.seats).toHaveLength(3);
});

test("a server is sent nothing of a table that it does not hold", async () => {
  const [[alone], [shared]] = [await gather([a]), await gather([a, b])];
  const serversOf = async ({ room }) =>
    (await query("select server from listeners where topic = $1", room)).map(({ server }) => server);
  const [[ofA], both] = [await serversOf(alone), await serversOf(shared)];
  const heard = [];
  const listener = new pg.Client(postgres.url).on("notification", ({ payload }) => heard.push(payload));
  await listener.connect();
  onTestFinished(() => listener.end());
  await listener.query(`listen "${both.find((server) => server !== ofA)}"`);

  for (const host of [alone, shared]) {
    await host.must("addBot", { level: "club" });
    await host.must("react", { reaction: "wow" });
  }
  // One server's messages come in order, so any for the first table would have come by then.
  await until(() => heard.some((payload) => payload.includes(shared.room) && payload.includes("wow")));
  expect(heard.filter((payload) => payload.includes(alone.room))).toEqual([]);
});

test("a server that loads a table while another changes it misses no change", async () => {
  for (let race = 0; race < 20; race++) {
    const [[host], watcher] = await Promise.all([gather([a]), connect(b)]);
    const [{ seq }] = await Promise.all([
      host.must("addBot", { level: "club" }),
      watcher.must("watch", { room: host.room }),
    ]);
    await caughtUp([watcher], seq);
    expect(watcher.table.seats).toHaveLength(2);
  }
});

test("a change is heard of although its writer could not tell of it", async () => {
  const [[{ room }], host] = [await gather([a]), await connect(a)];
  const [{ server: ofA }] = await query("select server from listeners where topic = $1", room);
  const [watcher] = await Promise.all([connect(b), host.must("watch", { room })]);
  await watcher.must("watch", { room });
  await query("select pg_terminate_backend(pid, 5000) from pg_stat_activity where application_name = $1", ofA);
  await caughtUp([watcher], (await host.must("join", { room, name: "East" })).seq);
  expect(watcher.table.seats).toHaveLength(2);
  await until(async () => (await query("select 1 from listeners where server = $1", ofA)).length === 0);
});

test("a server that has not heard of a contest's close takes no stroke after it", async () => {
  const north = await enter(a, { name: "North" });
  const south = await enter(b, { contest: north.contest, name: "South" });
  await south.stroke("d");
  // As after a restart of PostgreSQL, writes work again before the notices do.
  await query("select pg_terminate_backend(pid) from pg_stat_activity where application_name like 'underpar:%'");
  await north.must("closeContest");
  expect((await south.ask("stroke", { seq: 1, move: "d" })).code).toBe("closed");
  await until(() => south.standings.closed);
});

test("an idle table expires, and SIGTERM closes cleanly", async () => {
  const [[idle], [fresh]] = await Promise.all([gather([a]), gather([a])]);
  expect(await a.kill("SIGTERM")).toBe(0);
  await query("update changes set at = 0 where room = $1", idle.room);
  await a.start();
  await until(async () => (await query("select seq from changes where room = $1", idle.room)).length === 0);
  expect((await rejoin(a, fresh)).table).toEqual(fresh.table);
});

test("a database that is too new, cannot hold every name or cannot be reached is refused without its password", async () => {
  await query("insert into migrations values (999)");
  onTestFinished(() => query("delete from migrations where number = 999"));
  await query("create database \"postgres-latin\" encoding 'LATIN1' template template0");
  const url = postgres.url.replace("@", ":secret@");
  for (const [database, cause] of [
    [url, "newer release"],
    [`${url}-latin`, "its encoding is LATIN1"],
    [`${url}-missing`, '"postgres-missing" does not exist'],
  ]) {
    const { status, stderr } = underpar(["serve", "--port", "0"], "", { UNDERPAR_DATABASE_URL: database });
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(stderr).not.toContain("secret");
  }
});
