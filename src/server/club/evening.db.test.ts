import { expect, test } from "vitest";
import { joinClub, openClub, resumeClub } from "../../../e2e/support/club.js";
import { startSite } from "../../../e2e/support/database.js";
import { connect, inPhase, playUntil, rejoin, until } from "../../../e2e/support/players.js";

const NEW_TOKEN = "a-token-that-the-client-has-made";

/** Seats a table's people on new connections, on alternate servers. */
const sitDown = ({ a, b }, { room, members: ids }, members) =>
  Promise.all(ids.map((id, i) => rejoin(i % 2 ? a : b, { room, token: members[id - 1].credentials.token })));

test("three rounds seat everyone, and each match counts once, though every server is killed twice in each", async () => {
  const site = await startSite();
  const members = await openClub(site, 13);
  let [organiser, ...players] = members;
  await organiser.must("openEvening", { game: "family", holes: 1 });
  await Promise.all(players.map((player) => player.must("checkIn")));
  expect(await players[0].ask("nextRound")).toMatchObject({ code: "not-organiser" });
  const expected = new Map(players.map(({ id }) => [id, { id, played: 0, wins: 0, points: 0 }]));

  for (let round = 1; round <= 3; round++) {
    // Two requests for one round, on two servers, are given the same tables.
    const twin = await resumeClub(site.b, organiser);
    const [{ tables }, same] = await Promise.all([organiser, twin].map((one) => one.must("nextRound", { round })));
    expect(same.tables).toEqual(tables);
    expect(tables.map((table) => table.members.length)).toEqual([5, 4, 4]);
    expect(tables.flatMap((table) => table.members).sort((a, b) => a - b)).toEqual([...expected.keys()]);
    expect(await organiser.ask("nextRound")).toMatchObject({ code: "not-finished" });

    const playAll = (done) =>
      Promise.all(tables.map(async (one) => playUntil(await sitDown(site, one, members), done)));
    await playAll(({ seq }) => seq > 8);
    await site.restart();
    const ends = await playAll(inPhase("finished"));
    // As if every report had been made, and its server had died before it could say so.
    await site.restart(async () => {
      for (const { room } of tables) {
        await site.query("delete from due where subject = $1", room);
        await site.query("insert into due (subject, kind, at) values ($1, 'club-table', 0)", room);
      }
    });

    for (const { seats, view } of ends) {
      for (const [seat, total] of view.totals.entries()) {
        const row = expected.get(seats[seat].member);
        const count = (wanted) => view.totals.filter(wanted).length;
        row.played++;
        row.wins += Number(total === Math.min(...view.totals));
        row.points +=
          (10 * (count((one) => one > total) + (count((one) => one === total) - 1) / 2)) / (seats.length - 1);
      }
    }
    organiser = await resumeClub(site.a, organiser);
    await until(async () => (await site.query("select at from due where kind = 'club-table'")).length === 0);
    const { members: season } = await organiser.must("season", { game: "family" });
    for (const row of expected.values()) {
      expect(season.find(({ id }) => id === row.id)).toMatchObject({ ...row, points: expect.closeTo(row.points) });
    }
    await organiser.finds(({ evening }) => evening.tables.every(({ finished }) => finished));
    expect(organiser.page.evening.standings).toEqual(organiser.page.standings.family);
  }

  const places = new Map(organiser.page.evening.standings.map(({ id, place }) => [id, place]));
  const { tables } = await organiser.must("nextRound", { byStanding: true });
  expect(tables.flatMap((table) => table.members.map((id) => places.get(id)))).toEqual([...places.values()]);
});

test("an evening with a short table, a latecomer, someone who sits out and someone who holds a table up", async () => {
  const site = await startSite();
  const [organiser, here, idle, away, resting] = await openClub(site, 4);
  expect(await here.ask("checkIn")).toMatchObject({ code: "no-evening" });
  await organiser.must("openEvening", { game: "hangten", holes: 1 });
  expect(await organiser.ask("openEvening", { game: "family" })).toMatchObject({ code: "evening-on" });
  await here.must("checkIn");
  expect(await organiser.ask("nextRound")).toMatchObject({ code: "too-few" });
  expect(await here.ask("checkIn", { id: idle.id })).toMatchObject({ code: "not-organiser" });
  for (const { id } of [idle, away]) await organiser.must("checkIn", { id });
  await resting.must("sitOut");

  const screen = await connect(site.b);
  const watching = { club: organiser.credentials.club, token: (await organiser.must("openScreen")).token };
  expect(await screen.ask("watchClub", { ...watching, token: here.credentials.token })).toMatchObject({
    code: "bad-token",
  });
  const shown = (await screen.must("watchClub", watching)).screen;
  expect(Object.keys(shown).sort()).toEqual(["evening", "members", "open", "title"]);
  expect(shown.members.map(({ id }) => id)).toEqual([2, 3, 4, 5]);
  expect(await screen.ask("season", { game: "hangten" })).toMatchObject({ code: "not-member" });

  await organiser.must("nextRound");
  const { room, members: seated } = await here.finds(({ evening }) => evening?.tables[0]);
  expect(seated.toSorted()).toEqual([2, 3, 4]);
  const latecomer = await joinClub(site.b, organiser, "Late");
  await latecomer.must("checkIn");

  const { seats, presence, seq } = await here.must("resume", { room, token: here.credentials.token });
  expect([seats.map(({ level }) => level), presence.host]).toEqual([[null, null, null, "club"], null]);
  expect(await here.ask("playTurn", { seq })).toMatchObject({ code: "not-host" });
  expect(await here.ask("configure", { wait: 1 })).toMatchObject({ code: "not-host" });

  // A seat follows its member's token.
  const moved = await resumeClub(site.a, idle, { newToken: NEW_TOKEN });
  expect(await moved.ask("resume", { room, token: idle.credentials.token })).toMatchObject({ reason: "moved" });
  const { seat } = await moved.must("resume", { room, token: NEW_TOKEN });
  const progress = () => screen.events("progress").at(-1)?.tables[0];
  await until(() => progress()?.away.join() === `${away.id}` && progress().waitingFor.length === 1);
  expect(progress()).toMatchObject({ room, hole: 1, covered: [] });

  await organiser.must("playFor", { room, id: idle.id });
  await until(() => moved.presence?.seats[seat].standIn === 0);
  await moved.must("setHidden", { hidden: false });
  await until(() => moved.presence.seats[seat].standIn === null);
  for (const { id } of [idle, away]) await organiser.must("playFor", { room, id });
  await playUntil([here], inPhase("finished"));

  const [{ finishes }] = await organiser.finds(({ results }) => results.length > 0 && results);
  expect(finishes).toMatchObject([
    { id: here.id, points: 10 },
    { forfeit: true, points: 2.5 },
    { forfeit: true, points: 2.5 },
  ]);

  // The same connection goes on to its next table. That one is played out with nobody there.
  await away.must("checkOut");
  const [second] = (await organiser.must("nextRound")).tables;
  expect(second.members.toSorted()).toEqual([here.id, idle.id, resting.id, latecomer.id]);
  await here.must("resume", { room: second.room, token: here.credentials.token });
  here.socket.close();
  await until(() => progress()?.away.length === 4);
  await organiser.must("playFor", { room: second.room });
  await organiser.finds(({ evening }) => evening.tables[0].finished);

  expect(await organiser.ask("endSeason", { season: 1 })).toMatchObject({ code: "evening-on" });
  await organiser.must("endEvening");
  await until(() => screen.events("screen").at(-1).evening.ended);
  expect(screen.events("screen").at(-1).evening.standings[0]).toMatchObject({ id: here.id, points: 15, played: 2 });
  await organiser.must("closeScreens");
  await until(() => screen.events("clubLost").length > 0);
  expect(screen.events("club")).toEqual([]);
});
