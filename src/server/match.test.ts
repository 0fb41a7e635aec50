import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { caughtUp, connect, deal, inPhase, playUntil, rejoin, until } from "../../e2e/support/players.js";
import { startServer } from "../../e2e/support/server.js";
import { GAMES } from "../games.js";
import { replay } from "../match/record.js";
import { viewOf } from "../match/view.js";
import { keyOf } from "./secrets.js";

const server = await startServer({ flags: ["--log-level", "info"] });
afterAll(server.close);

const four = [server, server, server, server];

test("a person and three computers finish a match, and a rematch keeps the seats", async () => {
  const [host] = await deal([server], { bots: 3, holes: 2 });
  for (const early of ["rematch", "record"]) expect((await host.ask(early)).code).toBe("not-finished");
  const { seats, view } = await playUntil([host], inPhase("finished"));
  expect(view.scorecard).toHaveLength(2);
  expect(view.layouts.flat()).not.toContain(null);
  const { record } = await host.must("record");
  expect(viewOf(GAMES.hangten, replay(GAMES.hangten, record).value, 0)).toEqual(view);
  const undrawn = record.shuffles[1].split(" ").slice(-view.deck);
  expect(undrawn).toEqual(undrawn.toSorted());

  await host.must("configure", { holes: 1 });
  await host.must("rematch");
  expect(host.table).toMatchObject({ seats, match: 2, view: { hole: 1, holes: 1, totals: [0, 0, 0, 0] } });
  await playUntil([host], inPhase("finished"));
  await host.must("reopen");
  expect(await (await connect(server)).ask("join", { room: host.room, name: "Late" })).toMatchObject({ seat: 4 });
});

test("a move sent twice at once, from two tabs, is played once", async () => {
  const players = await deal(four);
  const mover = players[players[0].table.view.turn];
  const tabs = [mover, await rejoin(server, mover)];
  const answers = await Promise.all(tabs.map((tab) => tab.move("reveal 1 7")));
  expect(answers.map(({ code }) => code).sort()).toEqual(["stale", undefined]);
});

test("`next` is never stale within its pause, and a second one changes nothing", async () => {
  const players = await deal(four, { holes: 2 });
  const { seq } = await playUntil(players, inPhase("scored"));
  const next = (seat, at = seq) => players[seat].ask("move", { seq: at, move: "next" });
  expect((await next(0, seq - 1)).code).toBe("stale");
  expect([await next(0), await next(0)]).toEqual(Array(2).fill({ ok: true, seq: seq + 1 }));
  await caughtUp(players, seq + 1);
  expect(players.map(({ table }) => table.view.legal)).toEqual([[], ["next"], ["next"], ["next"]]);

  expect((await Promise.all([next(1), next(2), next(3)])).map(({ ok }) => ok)).toEqual([true, true, true]);
  expect((await players[0].sees(inPhase("reveal"))).view.hole).toBe(2);
  expect((await next(0)).code).toBe("stale");
});

test("the next hole is dealt when the host's wait has passed", async () => {
  const [host] = await deal([server], { bots: 3, holes: 2, wait: 1 });
  await playUntil([host], ({ view }) => view.scorecard.length === 1);
  expect((await host.sees(inPhase("reveal"))).view.hole).toBe(2);
  await until(() => host.presence.nextDeal === null);
  const countdowns = host.events("presence").flatMap(({ nextDeal }) => nextDeal ?? []);
  expect(countdowns[0]).toBeGreaterThan(0);
  expect(countdowns[0]).toBeLessThanOrEqual(1000);
});

test("when a person's time runs out, everyone sees it, and a computer finishes that one turn", async () => {
  const players = await deal(four);
  const [host] = players;
  const { view } = await playUntil(players, inPhase("draw"));
  await host.must("configure", { turnLimit: 1 });
  await host.sees((table) => table.view.turn !== view.turn);
  await host.must("configure", { turnLimit: null });
  const [running, over] = host.events("presence").flatMap(({ turnEnds }) => turnEnds ?? []);
  expect([running > 0, running <= 1000, over]).toEqual([true, true, 0]);
  expect(host.table.view.turns[view.turn]).not.toBeNull();
  await until(() => host.presence.turnEnds === null);
});

test("the host has a computer play one turn, which the record tells apart, or deals the next hole", async () => {
  const players = await deal(four, { holes: 2, wait: null });
  const [host] = players;
  const { seq, view } = await playUntil(players, inPhase("draw"));
  await host.must("playTurn", { seq });
  const after = await host.sees((table) => table.view.turn !== view.turn);
  expect((await host.ask("playTurn", { seq })).code).toBe("stale");
  await sleep(200);
  expect([host.table.seq, after.seq]).toEqual([seq + 3, seq + 3]);

  await host.must("playTurn", await playUntil(players, inPhase("scored")));
  expect(host.table.view).toMatchObject({ hole: 2, phase: "reveal" });
  await playUntil(players, inPhase("finished"));
  expect((await host.must("record")).record.standIns).toEqual([4, 5]);
});

test("a finished match keeps its names and its record, whoever leaves and whatever is played next", async () => {
  const players = await deal(four);
  const [host, east, south] = players;
  const { view, seats, wins } = await playUntil(players, inPhase("finished"));
  expect(wins).toEqual(view.totals.map((total) => Number(total === Math.min(...view.totals))));
  east.socket.close();
  await south.must("leave");
  expect(south.table.finishers).toEqual(
    seats.map((player, seat) => ({ ...player, seated: seat !== 2, stoodIn: false })),
  );
  expect(south.table.wins).toEqual(wins.with(2, 0));
  const result = await host.must("record");
  expect(result).toMatchObject({ match: 1, game: "hangten", players: seats, totals: view.totals, seat: 0 });

  await host.must("rematch");
  expect(host.table).toMatchObject({ finishers: null, wins: wins.with(2, 0) });
  const back = await rejoin(server, east);
  expect(await back.ask("record", { match: 1 })).toEqual({ ...result, seat: 1 });
  expect((await back.ask("record", { match: 2 })).code).toBe("not-finished");
  const watcher = await connect(server);
  await watcher.must("watch", { room: host.room });
  const seatBy = async (token) => (await watcher.must("record", { match: 1, token })).seat;
  expect([await seatBy(), await seatBy(south.token)]).toEqual([null, 2]);
});

test("a person and a computer finish a match of Family Golf, and then change the game", async () => {
  const [host] = await deal([server], { bots: 1, holes: 2, game: "family", rules: "nine" });
  const { view } = await playUntil([host], inPhase("finished"));
  const { game, record } = await host.must("record");
  expect(viewOf(GAMES[game], replay(GAMES[game], record).value, 0)).toEqual(view);
  await host.must("configure", { game: "hangten" });
  expect(host.table).toMatchObject({ view: null, finishers: null });
  expect((await host.ask("start")).code).toBe("too-few");
});

test("a locked phone keeps its seat, and a computer stands in until it is back", async () => {
  const [host, east] = await deal([server, server], { bots: 2, wait: 1 });
  east.socket.close();
  await playUntil([host], ({ view }) => view.turns[1] && view.turn === 0);
  expect(host.presence.seats[1]).toEqual({ connected: false, standIn: 0 });

  const back = await rejoin(server, east);
  expect(back.table.seats[1]).toEqual({ name: "East", level: null });
  const { seq } = await playUntil([host, back], ({ view }) => view.turn === 1);
  await sleep(200);
  expect(back.table.seq).toBe(seq);
});

test("someone who was away for a match is told that a stand-in played it", async () => {
  const [host, east] = await deal([server, server], { bots: 2, wait: 1 });
  east.socket.close();
  await playUntil([host], inPhase("finished"));
  const back = await rejoin(server, east);
  const marks = [false, true, false, false];
  expect(back.table.finishers.map(({ stoodIn }) => stoodIn)).toEqual(marks);
  expect(await back.must("record")).toMatchObject({ seat: 1, stoodIn: marks });
});

test("with nobody present the table pauses, though it is watched", async () => {
  const [host] = await deal([server], { bots: 3, wait: 1 });
  const { seq } = await host.sees(({ view }) => view.turn === 0);
  const watcher = await connect(server);
  await watcher.must("watch", { room: host.room });
  host.socket.close();
  await until(() => watcher.presence.seats[0].standIn === 0);
  await sleep(200);
  expect(watcher.table.seq).toBe(seq);
});

test("no message or log line carries a hidden card, or anyone else's token", async () => {
  const players = await deal(four);
  const watcher = await connect(server);
  await watcher.must("watch", { room: players[0].room, name: "Late" });
  await playUntil([...players, watcher], inPhase("finished"));

  const cardsIn = (value) => JSON.stringify(value).match(/\b[A2-9TJQK][CDHS]\b/g) ?? [];
  for (const viewer of [...players, watcher]) {
    for (const [, { view, token: _, ...rest }] of viewer.heard) {
      expect(cardsIn({ ...rest, presence: null, watchers: null })).toEqual([]);
      if (!view || view.phase === "finished") continue;
      const { layouts, piles, centre, held, turns, history, ...others } = view;
      expect(cardsIn(others)).toEqual([]);
      expect(held === null).toBe(view.phase !== "place" || view.turn !== view.seat);
      // Each turn of this match turns up one card, beyond the opening two, and discards one.
      if (view.phase !== "reveal") expect(cardsIn(layouts)).toHaveLength(8 + cardsIn(piles).length);
    }
    const secrets = players.flatMap(({ token }) => (token === viewer.token ? [keyOf(token)] : [token, keyOf(token)]));
    for (const secret of secrets) expect(JSON.stringify(viewer.heard) + server.stderr).not.toContain(secret);
  }
  expect(server.stderr).toContain('"level":30');
  expect(cardsIn(server.stderr)).toEqual([]);
});

test.each(["hangten", "family"])("the client in docs/protocol.md plays its hole of %s", async (game) => {
  const [, code] = readFileSync("docs/protocol.md", "utf8").match(/```js\n(.*?)```/s);
  expect(code).toContain('game = "hangten"');
  const args = [
    "--input-type=module",
    "--eval",
    code.replace("http://127.0.0.1:4653", server.url).replace('game = "hangten"', `game = "${game}"`),
  ];
  expect(JSON.parse((await promisify(execFile)(process.execPath, args, { env: {} })).stdout)).toHaveLength(4);
});
