import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { startSite } from "../../../e2e/support/database.js";
import {
  caughtUp,
  connect,
  deal,
  gather,
  hurry,
  inPhase,
  playUntil,
  rejoin,
  until,
} from "../../../e2e/support/players.js";
import { startPushService } from "../../../e2e/support/push.js";

const DAY = 86_400;
const NEW_TOKEN = "a-token-that-the-client-has-made";

const service = await startPushService();
afterAll(service.close);

const subscribe = (player, { subscription }, language) => player.must("subscribe", { subscription, language });
const kinds = ({ messages }) => messages.map(({ kind }) => kind);
const seatOf = ({ room, token }) => ({ room, token });
const summary = async (asker, player) => (await asker.must("tables", { seats: [seatOf(player)] })).tables[0];

/** The person to move first, and then the other. */
async function twoPeople({ a, b }, settings) {
  const players = await deal([a, b], { game: "family", ...settings });
  return players[0].table.view.turn === 0 ? players : players.toReversed();
}

/** A watcher is let in only once the other servers have heard all that theirs has said of who is there. */
const everyoneHears = async (server, { room }) => (await connect(server)).must("watch", { room });

/** Waits until every message that has been stored has been dealt with. */
const pushesDone = ({ query }) =>
  until(async () => (await query("select at from due where kind <> 'table-clock'")).length === 0);

/** Makes a table's running turn older, in the database of servers that are stopped. */
async function age({ query }, { room }, seconds) {
  const [{ seq, change }] = await query(
    "select seq, change from changes where room = $1 order by seq desc limit 1",
    room,
  );
  const row = JSON.parse(change);
  const older = JSON.stringify({ ...row, clockStarted: row.clockStarted - seconds * 1000 });
  await query("update changes set change = $1 where room = $2 and seq = $3", older, room, seq);
  await query("update due set at = at - $1 where subject = $2", seconds * 1000, room);
}

test("with nobody there, each turn runs out once and is pushed once, until the table stops and someone is back", async () => {
  const site = await startSite(service);
  const players = await gather([site.a, site.b], { game: "family", holes: 9, bots: 1, slow: 2 });
  const phones = [service.newDevice(), service.newDevice()];
  for (const [seat, player] of players.entries()) {
    await subscribe(player, phones[seat]);
    await player.must("setHidden", { hidden: true });
  }
  await everyoneHears(site.b, players[1]);
  await players[0].must("start");
  for (const player of players) player.socket.close();

  const outsider = await connect(site.b);
  const log = async () =>
    (await site.query("select at, change from changes where room = $1 order by seq", players[0].room)).map(
      ({ at, change }) => ({ at: Number(at), ...JSON.parse(change) }),
    );
  const missedTurns = async () => (await log()).filter(({ by, clockStarted }) => by === "stand-in" && clockStarted);
  await until(async () => (await missedTurns()).length === 6);
  await until(async () => (await site.query("select at from due")).length === 0);
  const rows = await log();
  const starts = rows.filter(({ clockStarted }) => clockStarted);
  const taken = starts.flatMap(({ by, at }, i) => (by === "stand-in" ? [at - starts[i - 1].clockStarted] : []));
  expect([taken.length, Math.min(...taken) >= 2000]).toEqual([6, true]);

  // The turn that the table stopped at is told of too, if it is a person's.
  const stopped = await summary(outsider, players[0]);
  expect(stopped).toMatchObject({ seq: rows.length, stage: "playing", due: null });
  for (const [seat, { messages }] of phones.entries()) {
    expect(new Set(messages.map(({ seq }) => seq)).size).toBe(messages.length);
    expect(messages).toHaveLength(stopped.turn === seat ? 4 : 3);
  }

  const back = await connect(site.a);
  expect((await back.must("resume", { ...seatOf(players[1]), hidden: true })).seq).toBe(stopped.seq);
  await back.must("setHidden", { hidden: false });
  await back.sees(({ due }) => due !== null);
});

test("a deadline outlasts crashes and expiry, silences no phone behind an open page, and has one reminder", async () => {
  const site = await startSite({ ...service, flags: [...service.flags, "--expire-days", "1"] });
  const [mover, other] = await twoPeople(site, { slow: 3 * DAY, title: "Sunday", wait: 1, turnLimit: 1 });
  const { due, seq } = mover.table;
  expect(due - Date.now()).toBeCloseTo(3 * DAY * 1000, -5);
  const phone = service.newDevice();
  await subscribe(mover, phone, "es-MX");

  await site.restart(async () => {
    await age(site, mover, 600);
    await site.query("update changes set at = 0");
  });
  await until(() => phone.messages.length > 0);
  expect(phone.messages[0]).toMatchObject({ kind: "turn", room: mover.room, title: "Sunday", language: "es", seq });
  const back = await rejoin(site.b, other);
  expect(back.table).toMatchObject({ seq, due: due - 600_000 });
  await until(() => back.presence);
  expect(back.presence).toMatchObject({ host: 0, seats: [{ standIn: null }, { standIn: null }] });
  await pushesDone(site);

  await site.restart(() => age(site, mover, 2.5 * DAY));
  await until(() => phone.messages.length > 1);
  await pushesDone(site);
  await site.restart(() => age(site, mover, DAY / 2));
  await until(async () => (await site.query("select seq from changes where seq > $1", seq)).length > 0);
  expect(kinds(phone)).toEqual(["turn", "reminder"]);
});

test("the host switches during a match, which restarts the clock, and hidden pages are not waited for", async () => {
  const site = await startSite();
  const players = await deal([site.a, site.b], { game: "family", holes: 3 });
  const [host, guest] = players;
  expect((await host.ask("configure", { slow: 1_209_601 })).code).toBe("bad-request");
  const before = Date.now();
  await caughtUp(players, (await host.must("configure", { slow: DAY })).seq);
  expect(guest.table.due).toBeGreaterThanOrEqual(before + DAY * 1000);

  await playUntil(players, inPhase("scored"));
  await host.move("next");
  await until(() => host.presence.nextDeal > 0);
  expect([host.table.view.phase, host.table.due, host.presence.nextDeal <= 60_000]).toEqual(["scored", null, true]);
  await guest.must("setHidden", { hidden: true });
  expect(await Promise.race([host.sees(inPhase("reveal")), sleep(30_000)])).toMatchObject({ due: expect.any(Number) });
  await caughtUp(players, (await host.must("configure", { slow: null })).seq);
  expect(guest.table.due).toBe(null);
});

test("at a live table each device hears once of a turn that no page shows, and of the end", async () => {
  const site = await startSite(service);
  const [mover, other] = await twoPeople(site, { wait: null });
  const [phone, laptop, others] = [service.newDevice(), service.newDevice(), service.newDevice()];
  await Promise.all([subscribe(mover, phone), subscribe(mover, laptop), subscribe(other, others)]);
  const [key, same] = [await mover.must("pushKey"), await other.must("pushKey")].map(({ key }) => key);
  expect(same).toBe(key);

  await mover.must("setHidden", { hidden: true });
  await until(() => phone.messages.length > 0 && laptop.messages.length > 0);
  const { room, table } = mover;
  expect(phone.messages).toEqual([
    { kind: "turn", room, seq: table.seq, due: null, title: "Family Golf", body: "It is your turn.", language: "en" },
  ]);
  expect(phone.requests[0].headers).toMatchObject({
    authorization: expect.stringContaining(`k=${key}`),
    urgency: "high",
  });
  await mover.must("unsubscribe", { endpoint: laptop.subscription.endpoint });

  // A second page that is in sight counts for the person, on whichever server.
  const second = await rejoin(site.b, mover);
  await everyoneHears(site.b, second);
  await playUntil([mover, other], ({ view }) => view.out !== null);
  await pushesDone(site);
  expect(kinds(phone)).toEqual(["turn"]);
  await second.must("setHidden", { hidden: true });
  await everyoneHears(site.b, second);
  await playUntil([mover, other], inPhase("finished"));
  await until(() => kinds(phone).includes("end"));
  await pushesDone(site);
  expect([kinds(laptop), kinds(others)]).toEqual([["turn"], []]);
});

test("a busy push service is asked again, a dead subscription is forgotten, and no redirect is followed", async () => {
  const site = await startSite(service);
  const [mover] = await twoPeople(site, { slow: DAY });
  const elsewhere = service.newDevice();
  const busy = service.newDevice([429, { "retry-after": "3" }]);
  const [gone, moved] = [[410], [307, { location: elsewhere.subscription.endpoint }]].map((one) =>
    service.newDevice(one),
  );
  for (const device of [busy, gone, moved]) await subscribe(mover, device);
  mover.socket.close();
  await until(() => busy.messages.length > 0);
  await pushesDone(site);
  expect(busy.requests[1].at - busy.requests[0].at).toBeGreaterThanOrEqual(3000);
  expect([busy, gone, moved, elsewhere].map(({ requests }) => requests.length)).toEqual([2, 1, 1, 0]);
  expect(await site.query("select at from subscriptions")).toHaveLength(2);
});

test("a message is not sent again once its turn is over", async () => {
  const site = await startSite(service);
  const [mover] = await twoPeople(site, { slow: DAY });
  const phone = service.newDevice([503, { "retry-after": "4" }]);
  await subscribe(mover, phone);
  await mover.must("setHidden", { hidden: true });
  await until(() => phone.requests.length > 0);
  await mover.move(hurry(mover.table.view));
  await pushesDone(site);
  expect(phone.requests).toHaveLength(1);
});

test("a seat keeps a few devices, and loses them all with its token", async () => {
  const site = await startSite(service);
  const [player] = await gather([site.a]);
  const { subscription } = service.newDevice();
  const outsider = await connect(site.b);
  const codeOf = async (asker, changes) =>
    (await asker.ask("subscribe", { subscription: { ...subscription, ...changes } })).code;
  expect(await codeOf(outsider, {})).toBe("not-seated");
  expect(await codeOf(player, { endpoint: subscription.endpoint.replace("https", "http") })).toBe("bad-endpoint");
  expect(await codeOf(player, { keys: { ...subscription.keys, p256dh: "B".repeat(87) } })).toBe("bad-request");
  for (let i = 0; i < 7; i++) await subscribe(player, service.newDevice());
  expect(await site.query("select at from subscriptions")).toHaveLength(5);

  const request = { ...seatOf(player), newToken: NEW_TOKEN };
  expect(await outsider.must("replaceToken", request)).toEqual(await outsider.must("replaceToken", request));
  expect(await site.query("select at from subscriptions")).toEqual([]);
  await until(() => player.events("unseated").length > 0);
  expect(await summary(outsider, player)).toMatchObject({ code: "bad-token", reason: "moved" });
  expect(await summary(outsider, { ...player, token: NEW_TOKEN })).toMatchObject({ seat: 0, stage: "lobby" });
});
