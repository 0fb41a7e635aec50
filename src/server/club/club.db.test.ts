import { afterAll, expect, test } from "vitest";
import { joinClub, openClub, resumeClub } from "../../../e2e/support/club.js";
import { startSite } from "../../../e2e/support/database.js";
import { caughtUp, connect, inPhase, playUntil, until } from "../../../e2e/support/players.js";
import { startPushService } from "../../../e2e/support/push.js";
import { legalMoves } from "../../golf/rules.js";

const DAY = 86_400_000;
const NEW_TOKEN = "a-token-that-the-client-has-made";

const service = await startPushService();
afterAll(service.close);

const refusal = async (asker, name, request) => (await asker.ask(name, request)).code;
const lossOf = (member) => until(() => member.events("clubLost")[0]?.reason);
const pad = (name, ...members) => ({
  pad: name,
  game: "family",
  scores: members.map(({ id }, score) => ({ id, score })),
});
const table = async (asker, game, season) =>
  (await asker.must("season", { game, season })).members.map(({ id, played, points }) => [id, played, points]);

/** A site whose servers can be started again some days from now. */
async function startSiteInTime(flags) {
  const env = {};
  const site = await startSite({ flags, env });
  const travel = (days) =>
    site.restart(() => {
      env.NODE_OPTIONS = `--import=data:text/javascript,Date.now=((now)=>()=>now()+${days * DAY})(Date.now)`;
    });
  return { ...site, travel };
}

/** Enters a contest of one hole, and plays it. */
async function playContest(member, contest, name = "enterContest") {
  let { play, id } = await member.must(name, { contest, name: "Sam", token: member.token });
  while (play.scores.length === 0) {
    const [move] = legalMoves({ ...play, rules: "golf", stock: Array(play.stock) });
    ({ play } = await member.must("stroke", { seq: play.seq, move }));
  }
  return id;
}

test("a guest at a club's table or contest is not told the club's code, and a member can find it", async () => {
  const site = await startSite();
  const [organiser] = await openClub(site, 0);
  const { club, token } = organiser.credentials;
  const { room } = await organiser.must("create", { name: "North", club, game: "family", holes: 1 });
  const { contest } = await organiser.must("openContest", {
    name: "North",
    club,
    title: "Cup",
    rules: "golf",
    holes: 1,
  });

  const guest = await connect(site.b);
  const told = [await guest.must("join", { room, name: "East" }), await guest.must("watchContest", { contest })];
  expect([told[0].settings.club, told[1].standings.club]).toEqual([true, true]);
  await organiser.must("start");
  await until(() => guest.table?.view);
  expect(JSON.stringify([told, guest.events("table")])).not.toContain(club);

  for (const code of [room, contest]) {
    expect(await guest.must("findClub", { code, tokens: [told[0].token] })).toMatchObject({ club: null });
    expect(await guest.must("findClub", { code, tokens: [NEW_TOKEN, token] })).toMatchObject({ club });
  }
  expect(await guest.must("findClub", { code: "BBBBBB", tokens: [token] })).toMatchObject({ club: null });
});

test("organisers run the roster, and a club is never left without one", async () => {
  const site = await startSite();
  const [organiser, second, third] = await openClub(site, 2);
  const { club } = organiser.credentials;
  const stranger = await connect(site.b);
  expect(await stranger.ask("peekClub", { club })).toEqual({ ok: true, title: "Fridays", open: true });
  expect(await stranger.ask("watch", { room: club })).toMatchObject({ code: "no-room", club: true });
  for (const name of ["results", "pastSeasons", "checkIn", "openScreen"]) {
    expect(await refusal(stranger, name)).toBe("not-member");
  }
  expect(await refusal(stranger, "create", { name: "Sam", club })).toBe("not-member");
  for (const name of ["configureClub", "removeMember", "recoverMember", "deleteClub", "openScreen", "endSeason"]) {
    expect(await refusal(second, name, { id: third.id, season: 1 })).toBe("not-organiser");
  }
  expect(await refusal(second, "joinClub", { club, name: "Again" })).toBe("already-member");

  expect(await refusal(organiser, "leaveClub")).toBe("last-organiser");
  expect(await refusal(organiser, "removeMember", { id: organiser.id })).toBe("last-organiser");
  await organiser.must("setOrganiser", { id: second.id, organiser: true });
  const steps = await Promise.all(
    [organiser, second].map((one) => one.ask("setOrganiser", { id: one.id, organiser: false })),
  );
  expect(steps.map(({ code }) => code).sort()).toEqual(["last-organiser", undefined]);
  const [leader, other] = steps[0].ok ? [second, organiser] : [organiser, second];

  await leader.must("removeMember", { id: third.id });
  expect(await lossOf(third)).toBe("removed");
  expect(await refusal(third, "joinClub", { club, name: "Again" })).toBe("removed");
  await other.must("leaveClub");
  expect((await joinClub(site.a, leader, "Fourth")).id).toBe(4);
  await leader.must("configureClub", { title: "Mondays", open: false });
  expect(leader.page).toMatchObject({ title: "Mondays", open: false });
  expect(leader.page.members.flatMap(({ gone }) => gone ?? [])).toEqual(["left", "removed"]);
  expect(await refusal(stranger, "joinClub", { club, name: "Sam" })).toBe("entries-closed");
  await leader.must("restoreMember", { id: third.id });
  const back = await resumeClub(site.b, third);
  await back.must("editMember", { name: "Fourth", face: 3 });
  expect(back.page.members[2]).toEqual({ id: 3, name: "Fourth 2", face: 3 });

  await leader.must("deleteClub");
  expect(await lossOf(back)).toBe("deleted");
  expect(await refusal(stranger, "resumeClub", leader.credentials)).toBe("no-club");
  await until(async () => (await site.query("select seq from changes")).length === 0);
});

test("a recovery link works once, kills the old token, and dies with its maker's powers", async () => {
  const site = await startSite();
  const [organiser, member, deputy] = await openClub(site, 2);
  const { club } = organiser.credentials;
  const { token } = await organiser.must("recoverMember", { id: member.id });
  const phone = await connect(site.b);
  expect(await refusal(phone, "resumeClub", { club, token })).toBe("bad-request");
  for (let i = 0; i < 2; i++) {
    expect(await phone.ask("resumeClub", { club, token, newToken: NEW_TOKEN })).toMatchObject({ id: member.id });
  }
  expect(await lossOf(member)).toBe("moved");
  expect(await member.ask("resumeClub", member.credentials)).toMatchObject({ code: "bad-token", reason: "moved" });
  expect(await refusal(member, "resumeClub", { club, token, newToken: `${NEW_TOKEN}-2` })).toBe("bad-token");

  await organiser.must("setOrganiser", { id: deputy.id, organiser: true });
  const kept = await deputy.must("recoverMember", { id: organiser.id });
  await organiser.must("removeMember", { id: deputy.id });
  expect(await refusal(deputy, "resumeClub", { club, token: kept.token, newToken: `${NEW_TOKEN}-3` })).toBe(
    "bad-token",
  );
  expect(JSON.stringify(await site.query("select change from changes"))).not.toContain(kept.token);
});

test("a club's table is listed and pushed, its host cannot cheat, and only its members count", async () => {
  const site = await startSite(service);
  const [organiser, host, rival, quitter] = await openClub(site, 3);
  const { club } = organiser.credentials;
  const phones = [service.newDevice(), service.newDevice()];
  for (const [i, one] of [rival, host].entries()) await one.must("subscribeClub", phones[i]);
  const { room } = await host.must("create", { name: "Host", game: "family", holes: 1, slow: 86_400, club });
  expect(await rival.finds(({ tables }) => tables[0])).toMatchObject({ room, stage: "lobby", free: 5, slow: 86_400 });
  expect(await until(() => phones[0].messages[0])).toMatchObject({ kind: "club-table", club, room, title: "Fridays" });

  const program = await joinClub(site.a, organiser, "Program", { auth: { games: ["family"], program: true } });
  const players = [host, rival, quitter, await resumeClub(site.a, rival), program];
  for (const player of players.slice(1)) await player.must("join", { room, name: "Sam" });
  const { seq } = await host.must("start");
  await caughtUp(players, seq);
  expect(host.table.seats.map(({ member }) => member)).toEqual([2, 3, 4, undefined, undefined]);

  const cheats = { configure: { slow: 1 }, removeSeat: { seat: 1 }, playTurn: { seq }, handSeat: { watcher: "x" } };
  for (const [name, request] of Object.entries(cheats))
    expect(await refusal(host, name, request)).toBe("not-organiser");
  expect(await refusal(host, "configure", { turnLimit: 1 })).toBe("not-organiser");
  await host.must("configure", { slow: 2 * 86_400 });
  await organiser.must("watch", { room });
  await organiser.must("configure", { slow: 3600 });
  await caughtUp(players, (await quitter.must("leave")).seq);

  const stayers = players.filter((player) => player !== quitter);
  const { totals } = (await playUntil(stayers, inPhase("finished"))).view;
  const first = await host.finds(({ results }) => results[0]);
  const points = 7.5 + 2.5 * Math.sign(totals[1] - totals[0]);
  expect(first.finishes.toSorted((a, b) => a.id - b.id)).toMatchObject([
    { id: host.id, score: totals[0], points },
    { id: rival.id, score: totals[1], points: 15 - points },
    { id: quitter.id, score: null, points: 0, forfeit: true },
  ]);
  expect(host.page.tables).toEqual([]);

  // The first match does not count again in the next season, when its table reports the second.
  await organiser.must("endSeason", { season: 1 });
  const [checkpoint] = await site.query("select change from changes where checkpoint = 2");
  expect(checkpoint.change).not.toContain(room);
  await caughtUp(stayers, (await host.must("rematch")).seq);
  await playUntil(stayers, inPhase("finished"));
  await host.finds(({ results }) => results[0]?.match === 2);
  expect(host.page.results).toMatchObject([{ room, finishes: { length: 2 } }]);
  expect(phones.map(({ messages }) => messages.length)).toEqual([1, 0]);
});

test("pads are entered, corrected and struck out, and past seasons stay without being loaded", async () => {
  const site = await startSite();
  const [organiser, ann, bob] = await openClub(site, 2);
  expect(await refusal(organiser, "enterResult", pad("a", ann, ann))).toBe("too-few");
  expect(await refusal(organiser, "enterResult", pad("a", ann, { id: 9 }))).toBe("no-member");
  for (const result of [pad("a", bob, ann), pad("a", ann, bob, organiser), pad("b", bob, ann)]) {
    await organiser.must("enterResult", result);
  }
  const both = [
    [bob.id, 2, 15],
    [ann.id, 2, 10],
    [organiser.id, 1, 0],
  ];
  expect(await table(ann, "family")).toEqual(both);
  expect((await ann.must("headToHead", { game: "family" })).records).toEqual([
    { id: organiser.id, won: 1, tied: 0, lost: 0 },
    { id: bob.id, won: 1, tied: 0, lost: 1 },
  ]);
  await organiser.must("strikeResult", { id: 2, struck: true });
  expect((await table(ann, "family"))[0]).toEqual([ann.id, 1, 10]);
  await organiser.must("strikeResult", { id: 2, struck: false });
  for (const season of [1, 1, 2]) await organiser.must("endSeason", { season });

  await site.restart();
  const reader = await resumeClub(site.b, ann);
  expect(reader.page).toMatchObject({ season: { number: 3 }, results: [], standings: { family: [] } });
  expect(await table(reader, "family", 1)).toEqual(both);
  expect((await reader.must("results", { season: 1, before: 2 })).results).toMatchObject([{ pad: "a" }]);
  expect((await reader.must("pastSeasons")).seasons).toMatchObject([
    { number: 2, winners: { family: [] } },
    { number: 1, winners: { golf: [], family: [{ name: "Member 2", points: 15 }] } },
  ]);
  expect(await refusal(reader, "results", { season: 4 })).toBe("no-season");

  // Rows that cannot be read do no harm if they are never read.
  await site.restart(() => site.query("update changes set change = 'x' where checkpoint is null or checkpoint < 3"));
  expect((await resumeClub(site.a, bob)).page.members).toHaveLength(3);
});

test("a contest counts when it closes, and its result follows a removal", async () => {
  const site = await startSite();
  const [organiser, opener, cheat, honest, idle] = await openClub(site, 4);
  const { club } = organiser.credentials;
  const { contest } = await opener.must("openContest", { name: "Opener", title: "Cup", holes: 1, club });
  expect(await idle.finds(({ contests }) => contests[0])).toMatchObject({ contest, title: "Cup", holes: 1 });
  await playContest(opener, contest, "resumeContest");
  const id = await playContest(cheat, contest);
  for (const one of [honest, await resumeClub(site.a, honest), await connect(site.b)]) await playContest(one, contest);
  await idle.must("enterContest", { contest, name: "Idle" });
  const cheats = [
    ["closeContest"],
    ["removeEntrant", { id }],
    ["allowEntries", { open: false }],
    ["configureContest", { lasts: DAY }],
    ["configureContest", { plays: false }],
  ];
  for (const cheat of cheats) expect(await refusal(opener, ...cheat)).toBe("not-organiser");
  await opener.must("configureContest", { title: "Long cup", lasts: 8 * DAY });
  expect((await organiser.must("watchContest", { contest })).standings).toMatchObject({ club: true, removed: [] });
  await organiser.must("closeContest");

  const finishers = (count) => idle.finds(({ results }) => results[0]?.finishes.length === count && results);
  expect(await finishers(3)).toMatchObject([{ game: "golf", contest, finishes: Array(3).fill({ points: 5 }) }]);
  expect(idle.page.contests).toEqual([]);
  for (const one of [honest, opener]) expect(await refusal(one, "removeEntrant", { id })).toBe("not-organiser");
  await organiser.must("removeEntrant", { id });
  expect((await finishers(2)).map(({ finishes }) => finishes.map(({ id }) => id))).toEqual([[opener.id, honest.id]]);

  // A new season keeps nothing of the contest, and still does not count it again.
  for (const season of [1, 2]) await organiser.must("endSeason", { season });
  expect(JSON.stringify(await site.query("select change from changes where checkpoint > 1"))).not.toContain(contest);
  await organiser.must("restoreEntrant", { id });
  await until(async () => (await site.query("select at from due where kind = 'club-contest'")).length === 0);
  expect((await organiser.must("results")).results).toEqual([]);

  await organiser.must("deleteClub");
  await opener.must("removeEntrant", { id });
});

test("a club's organiser can remove the member who opened a contest, and still runs it", async () => {
  const site = await startSite();
  const [organiser, opener, honest] = await openClub(site, 2);
  const { club } = organiser.credentials;
  const { contest, id, token } = await opener.must("openContest", { name: "Opener", title: "Cup", holes: 1, club });
  expect(await refusal(opener, "removeEntrant", { id })).toBe("no-entrant");
  await playContest(opener, contest, "resumeContest");
  for (const one of [honest, organiser]) await playContest(one, contest);
  await organiser.must("removeEntrant", { id });
  const { standings } = await organiser.must("configureContest", { title: "Fair cup" });
  expect(standings).toMatchObject({ title: "Fair cup", entrants: { length: 2 }, removed: [{ id }] });
  expect(await opener.ask("resumeContest", { contest, token })).toMatchObject({ reason: "removed" });
  await organiser.must("closeContest");

  const finishers = (count) => honest.finds(({ results }) => results[0]?.finishes.length === count);
  await finishers(2);
  await organiser.must("restoreEntrant", { id });
  await finishers(3);
  await opener.must("resumeContest", { contest, token });
});

test("an evening that nobody ends is over when its tables have expired", async () => {
  const site = await startSiteInTime(["--expire-days", "1"]);
  const members = await openClub(site, 1);
  const [organiser] = members;
  await organiser.must("openEvening", { game: "family", holes: 1 });
  for (const member of members) await member.must("checkIn");
  const [{ room }] = (await organiser.must("nextRound")).tables;
  await site.travel(7);
  await until(async () => (await site.query("select seq from changes where room = $1", room)).length === 0);
  expect((await resumeClub(site.a, organiser)).page.evening).toBeNull();
});

test("a weekly contest opens once a week with nobody there, until a month passes with no player", async () => {
  const site = await startSiteInTime(["--expire-days", "1"]);
  const [organiser, member] = await openClub(site, 1);
  const weekly = { title: "Week", rules: "golf", holes: 1, day: new Date().getUTCDay(), timeZone: "UTC" };
  expect(await refusal(organiser, "setWeekly", { weekly: { ...weekly, timeZone: "Mars" } })).toBe("bad-request");
  await organiser.must("setWeekly", { weekly, startNow: true });
  const { contest, title, closes } = await organiser.finds(({ contests }) => contests[0]);
  expect([title, closes % DAY, organiser.page.weekly.next]).toEqual(["Week 1", 0, closes]);
  for (const one of [organiser, member]) await playContest(one, contest);

  const isDone = (days) => async () =>
    (await site.query("select kind from due where at < $1", Date.now() + (days + 1) * DAY)).length === 0;
  const pageAfter = async (days) => {
    const noon = (closes - Date.now()) / DAY + days + 0.5;
    await site.travel(noon);
    await until(isDone(noon));
    return (await resumeClub(site.b, member)).page;
  };
  expect(await pageAfter(0)).toMatchObject({ contests: [{ title: "Week 2" }], results: [{ title: "Week 1" }] });
  expect(await pageAfter(28)).toMatchObject({ contests: [{ title: "Week 3" }], weekly: { next: closes + 35 * DAY } });
  expect(await pageAfter(35)).toMatchObject({ contests: [], weekly: { next: null }, results: { length: 1 } });
});

test("a club is kept for two years after its last use, whatever tables are kept for", async () => {
  const site = await startSiteInTime(["--expire-days", "1"]);
  const [organiser] = await openClub(site, 0);
  for (const days of [730, 1460]) {
    await site.travel(days);
    expect((await resumeClub(site.a, organiser)).page.title).toBe("Fridays");
  }
  await site.travel(2200);
  await until(async () => (await site.query("select at from due")).length === 0);
  await site.restart();
  await until(async () => (await site.query("select seq from changes")).length === 0);
});
