import { afterAll, expect, test } from "vitest";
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
import { startServer } from "../../../e2e/support/server.js";
import { historyOf } from "../../match/history.js";

const server = await startServer();
afterAll(server.close);

test("someone who comes back is told the turns since their own, and the cards of the hole that ended", async () => {
  const players = await deal([server, server], { game: "family", rules: "four", holes: 2, wait: 1 });
  const [host, guest] = players;
  await playUntil(players, ({ view }) => view.turn === 0 && historyOf(view).some(({ seat }) => seat === 1));
  expect(await guest.must("recap")).toMatchObject({ turns: [], holes: [], moved: true });
  const played = historyOf(host.table.view).length;
  guest.socket.close();

  const knock = (view) => (view.legal.includes("knock") ? "knock" : view.legal[0]);
  const { view: ended } = await playUntil([host], inPhase("scored"), knock);
  const hasMissedATurn = ({ view }) =>
    view.hole === 2 && view.turn === 0 && historyOf(view).some(({ seat }) => seat === 1);
  await playUntil([host], hasMissedATurn, ({ legal }) => legal[0]);

  const back = await rejoin(server, guest);
  const { seq, turns, holes, moved } = await back.must("recap");
  const expected = [historyOf(ended).slice(played), historyOf(back.table.view)].flatMap((ofHole, i) =>
    ofHole.map((turn) => ({ ...turn, hole: i + 1, standIn: turn.seat === 1 })),
  );
  expect([turns, moved]).toEqual([expected, false]);
  expect(holes).toMatchObject([{ seat: 1, hole: 1, layouts: ended.layouts, scorecard: ended.scorecard, legal: [] }]);
  expect(await back.must("recap", { after: seq })).toMatchObject({ turns: [], holes: [], moved: false });
  expect((await (await connect(server)).ask("recap")).code).toBe("not-seated");
});

test("a hole is not told again to anyone who sent next after it", async () => {
  const players = await deal([server, server], { game: "family", holes: 2 });
  await playUntil(players, ({ view }) => view.hole === 2);
  for (const player of players) expect(await player.must("recap")).toMatchObject({ turns: [], holes: [] });
});

test("one request tells of many tables, enters none, and shows no card", async () => {
  const [[waiting], playing] = [
    await gather([server], { title: " Sunday " }),
    await deal([server, server], { game: "family", slow: 60 }),
  ];
  waiting.socket.close();
  playing[1].socket.close();
  await until(() => !playing[0].presence.seats[1].connected);
  const told = playing[0].heard.length;

  const seats = [waiting, playing[1], { ...waiting, token: "wrong" }, { ...waiting, room: "BBBBBB" }];
  const answer = await (await connect(server)).must("tables", {
    seats: seats.map(({ room, token }) => ({ room, token })),
  });
  const { seq, due, view } = playing[0].table;
  expect(answer.tables).toMatchObject([
    { stage: "lobby", settings: { title: "Sunday" }, turn: null, due: null },
    { stage: "playing", seq, seat: 1, hole: 1, turn: view.turn, due, seats: [{ name: "North" }, { name: "East" }] },
    { code: "bad-token" },
    { code: "no-room" },
  ]);
  expect(JSON.stringify(answer)).not.toMatch(/"[A2-9TJQK][CDHS]"/);
  await playing[0].must("ping");
  expect(playing[0].heard.slice(told).map(([name]) => name)).toEqual(["ping"]);
});

test("a table lists its finished matches, latest first", async () => {
  const players = await deal([server, server], { game: "family" });
  const totals = [];
  for (let match = 0; match < 2; match++) {
    totals.unshift((await playUntil(players, inPhase("finished"), hurry)).view.totals);
    await caughtUp(players, (await players[0].must("rematch")).seq);
  }
  const { matches } = await players[1].must("pastMatches");
  expect(matches).toMatchObject(
    [2, 1].map((match, i) => ({ match, totals: totals[i], players: [{ name: "North" }, {}] })),
  );
  expect((await players[1].must("pastMatches", { before: 2 })).matches).toEqual(matches.slice(1));
  expect((await players[1].must("pastMatches", { before: 1 })).matches).toEqual([]);
});
