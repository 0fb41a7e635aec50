import { expect, test } from "vitest";
import { underpar } from "../../e2e/support/command.js";
import { startSite } from "../../e2e/support/database.js";
import { connect, deal, enter, until } from "../../e2e/support/players.js";

const names = async (site) =>
  (await site.query("select distinct room from changes order by room")).map(({ room }) => room);

test("a table in play is deleted by its link, its players are sent away, and other tables go on", async () => {
  const site = await startSite();
  const players = await deal([site.a, site.b], { bots: 2 });
  const [other] = await deal([site.a], { bots: 3 });
  const [{ room, token }] = players;
  expect(underpar(["delete", `${site.a.url}/#/room/${room}`, ...site.flags])).toMatchObject({
    status: 0,
    stdout: `Deleted the table ${room}.\n`,
  });
  await until(() => players.every(({ socket }) => socket.disconnected));
  for (const server of [site.a, site.b]) {
    expect(await (await connect(server)).ask("resume", { room, token })).toMatchObject({ code: "no-room" });
  }
  expect(await names(site)).toEqual([other.room]);
  await other.must("setName", { name: "Still here" });
  expect(underpar(["delete", room, ...site.flags])).toMatchObject({
    status: 2,
    stderr: `error: Nothing has the code ${room}.\n`,
  });
});

test("a contest is deleted with every card and its due work, and only if its kind is clear", async () => {
  const site = await startSite();
  const organiser = await enter(site.a, { name: "North" });
  const { contest } = organiser;
  const entrant = await enter(site.b, { contest, name: "East" });
  await entrant.playHole();
  await site.query("insert into changes (room, seq, at, change) values ($1, 1, $2, '{}')", contest, Date.now());
  await site.query("insert into due (subject, kind, at) values ($1, 'later', $2)", `contest:${contest}`, 2 ** 50);

  const refused = underpar(["delete", contest, ...site.flags]);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringMatching(/a table.*Choose one with --kind/) });
  expect(underpar(["delete", contest, "--kind", "contest", ...site.flags]).status).toBe(0);
  await until(() => organiser.socket.disconnected && entrant.socket.disconnected);
  expect(await (await connect(site.b)).ask("standings", { contest })).toMatchObject({ code: "no-contest" });
  expect(await names(site)).toEqual([contest]);
  expect(await site.query("select * from due where kind = 'later'")).toEqual([]);
});

test("a club is deleted, and its members are sent away", async () => {
  const site = await startSite();
  const [organiser, member] = [await connect(site.a), await connect(site.b)];
  const { club, token } = await organiser.must("openClub", { name: "North", title: "Friday" });
  await member.must("joinClub", { club, name: "East" });
  expect(underpar(["delete", club, ...site.flags]).stdout).toBe(`Deleted the club ${club}.\n`);
  await until(() => organiser.socket.disconnected && member.socket.disconnected);
  expect(await (await connect(site.b)).ask("resumeClub", { club, token })).toMatchObject({ code: "no-club" });
  expect(await names(site)).toEqual([]);
});

test("with no server running, it deletes all the same", async () => {
  const site = await startSite();
  const [{ room }] = await deal([site.a], { bots: 3 });
  await site.restart(async () => {
    expect(underpar(["delete", room.toLowerCase(), ...site.flags]).status).toBe(0);
    expect(await names(site)).toEqual([]);
  });
});
