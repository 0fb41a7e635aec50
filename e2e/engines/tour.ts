// Every screen and dialog, in legs that each start from an empty browser. The engines are compared on it, and axe reads it.
import { expect } from "@playwright/test";
import { golf } from "../../dist/index.js";
import { bestLine, carelessLine } from "../support/golf.js";
import { ASKED } from "../support/hangten.js";
import { memberOf } from "../support/member.js";
import { robotAt } from "../support/online.js";

const FACE_DOWN = ["2S", "x", ...golf.deal(2).columns.map((cards) => cards.join(""))].join("-");
const LAST_CARD = / the (hole|match), with/;

/** Adds to a tab the two ways to stop for a look. */
const guided = (tab, inspect) => ({
  ...tab,
  async visit(name, landmark) {
    await tab.see(landmark);
    await tab.evaluate(() => {
      for (const part of document.querySelectorAll("html, dialog, dialog *")) part.scrollTop = 0;
    });
    await inspect(name);
  },
  async visitDialog(control, landmark = /./) {
    await tab.use(control);
    await tab.dialogs((open) => open > 0);
    await this.visit(`the dialog of ${String(control).replace(/[^\w ]/g, "")}`, landmark);
  },
});

async function choose(tab, ...settings) {
  await tab.open("/");
  await tab.use("Settings");
  await tab.use("More settings");
  for (const setting of settings) await tab.use(setting);
  await tab.dismiss();
}

async function linkIn(tab) {
  await tab.see(/#\//);
  return tab.evaluate(() => document.querySelector("blockquote").textContent.split("#")[1]);
}

async function playGolf(tab, line) {
  await tab.find("Stock:");
  await tab.type(line);
}

/** Answers what a match asks, by tapping, `moves` times or to the end of the hole. */
async function playMatch(tab, opening, moves = Number.POSITIVE_INFINITY) {
  for (let move = 0; move < moves; move++) {
    await tab.see(new RegExp(`${ASKED.source}|${LAST_CARD.source}`));
    const [asked] = (await tab.text()).match(ASKED) ?? [];
    if (!asked) return;
    if (asked.startsWith("Turn up")) for (const place of opening) await tab.tap(`Place ${place}:`);
    else await tab.tap(asked.startsWith("Take") ? "Deck:" : /^Place \d+: face down/);
    await expect.poll(tab.text, { intervals: [20] }).not.toContain(asked);
  }
}

async function setUp(tab, game, preset, players) {
  await tab.open(`/${game}/new`);
  await tab.find("Deal$");
  while (!(await tab.has(`Who plays seat ${players}`))) await tab.use("Add a player");
  for (const choice of [preset, "1"]) await tab.use(`${choice}$`);
  await tab.visit(`the set-up of ${game}, ${preset}`, /Players/i);
  // The same cards and the same opponents, in every engine.
  await tab.evaluate(() => {
    let state = 4653;
    Math.random = () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
  });
  await tab.use("Deal$");
}

async function solitaire(tab) {
  await tab.open("/");
  await tab.visit("a newcomer's home", /The lowest score wins/);
  await choose(tab, "Instant", "Show if I can still win", "Show the cards left in the stock", "Four-colour deck");
  await tab.use(/Golf Solitaire/);
  await tab.find(/advised/);
  await tab.visit("guided Golf", /Skip guide/);
  for (const control of ["Menu", "Settings"]) await tab.visitDialog(control);
  await tab.dismiss();
  await tab.visitDialog("Rules");
  await tab.dismiss();

  await tab.open("/golf/golf/2");
  for (const move of bestLine(2)) await tab.tap(move === "d" ? "Stock:" : `Column ${move}:`);
  await tab.visit("a won hole", /That is the best score/);
  await tab.open("/golf/golf/1");
  await playGolf(tab, carelessLine(1, "ddd"));
  await tab.visit("a lost hole", /Winnable deals only/);
  await tab.visitDialog("Share", /#\/challenge/);
  await tab.open("/golf/golf/1/best");
  await tab.use("Pause");
  await tab.press("Home");
  await tab.visit("the best line", /The best play/);
  await tab.open(`/golf/golf/1/beside/${carelessLine(1)}`);
  await tab.use("Pause");
  await tab.press("Home");
  await tab.visit("two lines side by side", /The best play/);
  await tab.open(`/golf/golf/1/review/${carelessLine(1, "ddd")}`);
  await tab.visit("a review", /mistakes are marked.*possible score/s);
  await tab.visitDialog("All moves");
  await tab.open("/practice");
  await tab.visit("a puzzle", /Your mistake here/);

  await tab.open("/enter");
  await tab.use("ace of spades");
  await tab.visit("entering a deal", /Play this deal/);
  await tab.visitDialog("Paste a board");
  await tab.open(`/golf/golf/${FACE_DOWN}`);
  await playGolf(tab, "d");
  await tab.find("ace of");
  await tab.visit("naming a card", /./);

  await tab.open("/round/golf/2");
  await playGolf(tab, "d".repeat(12));
  await tab.visit("a thrown game", /Go back/);
  await tab.visitDialog("Scorecard");
  await tab.open("/");
  await tab.use("Daily deal");
  await tab.use("Menu");
  const daily = (await linkIn(tab)).split("/").at(-1);
  await tab.dismiss();
  await playGolf(tab, bestLine(daily));
  await tab.visit("a won daily deal", /That is the best score.*hints scores/s);
  await tab.open("/calendar");
  await tab.visit("the calendar", /1 day in a row/);
  await tab.open("/records/golf");
  await tab.use("Milestones");
  await tab.visit("records", /over time/);
  await tab.open("/");
  await tab.visit("home, with games in progress", /games? in progress/);
  await tab.visitDialog(/games? in progress$/);
  await tab.dismiss();
  await tab.use("Join");
  await tab.visit("Join", /Code or link/);
  await tab.open("/golf/hard/1");
  await tab.visit("a wrong link", /hard/);
}

async function matches(tab) {
  await choose(tab, "Instant");
  await setUp(tab, "hangten", "Standard", 6);
  await tab.visit("guided Hang Ten", /Turn up two/);
  await tab.use("Skip guide");
  await playMatch(tab, [1, 7], 5);
  await tab.see(/Take a card/);
  await tab.use("Hint");
  await tab.find(/advised/);
  await tab.visit("Hang Ten, with advice", /Hole 1/);
  for (const control of ["Turns", "Look at", "Menu"]) {
    await tab.dismiss();
    await tab.visitDialog(control);
  }
  await tab.visitDialog("Rules");
  await tab.dismiss();
  await tab.tap("Deck:");
  await playMatch(tab, []);
  await tab.visit("a finished match", /1st/);
  await tab.visitDialog("Share", /#\/hangten/);
  await tab.press("Escape");
  await tab.dialogs((open) => open === 1);
  await tab.use("Review");
  await tab.visit("a match's review", /Mistake 1|No mistakes/);
  await tab.open("/records/standard");
  await tab.visit("the records of Hang Ten", /Birdie/);
  await tab.use("Replay");
  await tab.use("End of hole");
  await tab.visit("a match's replay", LAST_CARD);

  await setUp(tab, "family", "Four", 4);
  await tab.visit("a private look", /Remember your two cards/);
  await setUp(tab, "family", "Nine", 6);
  await playMatch(tab, [1, 2, 3], 1);
  await tab.visit("nine-card for six", /Take a card/);
  await tab.press("?");
  await tab.visit("the rules of Family Golf", /Score: /);
  await choose(tab, "Large cards");
  await tab.open("/family");
  await tab.visit("large cards", /Take a card/);
  await playMatch(tab, []);
  await tab.see(/1st/);

  await tab.open("/pad");
  await tab.visit("a new score pad", /Start scoring/);
  for (const control of ["Other", "House rules"]) await tab.use(control);
  await tab.visit("house rules, and another length", /Twos count/);
  await tab.use("Start scoring");
  await tab.visit("a score pad", /Score hole 1/);
  await tab.visitDialog("Score hole 1");
  await tab.use("Cards");
  for (const rank of ["nine", "two", "king"]) await tab.use(`${rank}$`);
  await tab.visit("a layout on the pad", /Score: 7/);
}

async function online(tab, server) {
  await choose(tab, "Instant");
  await tab.open("/online/family");
  await tab.fill("Your name", "North");
  await tab.visit("the door", /Play with friends/);
  await tab.use("Make a table");
  await tab.visit("a host's lobby", /Your table/);
  for (const control of ["Timers", "Game and rules"]) await tab.use(control);
  await tab.visit("a host's lobby, unfolded", /Allow hints/);
  for (const control of ["Game and rules", "Take your time"]) await tab.use(control);
  await tab.visit("a slow table's lobby", /Play only 1 hole/);
  await tab.use("Table and seat");
  await tab.visitDialog("Name this table");
  await tab.dismiss();

  const host = robotAt(server);
  const { room } = await host.ask("create", { name: "East", rules: "standard", holes: 1 });
  for (let i = 0; i < 2; i++) await host.ask("addBot", { level: "casual" });
  await tab.open(`/room/${room}`);
  await tab.visit("joining", /Take a seat/);
  await tab.use("Take a seat");
  await tab.visit("a guest's lobby", /Waiting for East/);
  await tab.use("Table and seat");
  for (const control of ["Your face", "Change my name", "Move my seat"]) {
    await tab.visitDialog(control);
    await tab.dismiss();
  }
  await host.ask("start", {});
  await tab.use("Skip guide");
  await tab.visit("an online table", /Turn up two/);
  for (const control of ["Say something", "Menu"]) {
    await tab.visitDialog(control);
    await tab.dismiss();
  }
  await playMatch(tab, [1, 7]);
  await tab.visit("a finished online match", /1st/);
  await tab.dismiss();
  await tab.use("Menu");
  await tab.visitDialog("Past matches", /Match 1/);
  await tab.press("Escape");
  await tab.dialogs((open) => open === 1);
  await tab.dismiss();

  // A computer plays the first hole of a slow match, while its player is at Home.
  await tab.open("/");
  await host.ask("reopen");
  await host.ask("configure", { slow: 86_400, title: "Sundays", holes: 2 });
  await host.ask("start");
  const playFirstHole = async () => {
    const { seq, view } = host.table;
    if (view.hole === 1 && view.turn !== null && view.turn !== 0) await host.ask("playTurn", { seq });
    return view.hole === 2 && host.table.seats[view.turn].name === "North";
  };
  await expect.poll(playFirstHole, { intervals: [20] }).toBe(true);
  await tab.open("/join");
  await tab.open("/");
  await tab.visit("Home, with a turn that waits", /Your turn · \d+ hours left/);
  await tab.use("Sundays");
  await tab.visit("what happened while away", /While you were away/);
  await tab.dismiss();
  await tab.visit("a slow table", /hours left/);
  host.close();

  await tab.open("/contest");
  await tab.fill("Title", "Friday");
  await tab.visit("opening a contest", /Open the contest/);
  await tab.use("Open the contest");
  await tab.visit("a contest", /Play hole 1/);
  const contest = await linkIn(tab);
  await tab.visitDialog("Change the title");
  await tab.dismiss();
  await tab.use("Play hole 1");
  await tab.visit("a contest's hole", /Hole 1 of/);
  await tab.open(`${contest}/screen`);
  await tab.visit("a contest on a big screen", /Friday/);
}

async function clubs(tab, server) {
  const look = async (...controls) => {
    for (const control of controls) {
      await tab.visitDialog(control);
      await tab.dismiss();
    }
  };
  const robots = [robotAt(server), robotAt(server), robotAt(server)];
  await choose(tab, "Instant");
  const other = await memberOf(robots[0], undefined, "East");
  await tab.open(`/club/${other.club}`);
  await tab.visit("joining a club", /Join the club/);
  await tab.open("/club");
  await tab.fill("Title", "Friday");
  await tab.fill("Your name", "North");
  await tab.visit("opening a club", /Open the club/);
  await tab.use("Open the club");
  await tab.visit("a new club", /Nothing is on/);
  const club = await linkIn(tab);
  const code = club.split("/").at(-1);
  const members = [];
  for (const [i, name] of ["East", "South", "West"].entries()) members.push(await memberOf(robots[i], code, name));
  await tab.see(/4 members/);
  await look("Start a table", "Invite people");

  await tab.use("Organise the club");
  await tab.visit("organising a club", /Take new members/);
  await look("Rename the club", "End the season", "Delete the club");
  await tab.visitDialog("Set up a weekly contest");
  await tab.use("Save");
  await tab.dialogs((open) => open === 0);
  await tab.visitDialog("Hold an evening");
  await tab.use("1$");
  await tab.use("Open the evening");
  await tab.use("Check in");
  for (const member of members) await member.must("checkIn");
  await tab.visit("an evening's check-in", /4 players checked in/);
  await look("Who is checked in");
  await tab.visitDialog("Big screen", /Show it on this device/);
  const screen = await tab.evaluate(() => document.querySelector("dialog blockquote").textContent.split("#")[1]);
  await tab.use("Show it on this device");
  await tab.visit("check-in on a big screen", /Scan to check in/);
  await tab.open(`${club}/evening`);
  await tab.use("Start round 1");
  await tab.use("Skip guide");
  await tab.open(`${club}/evening`);
  await tab.visit("a round", /Waiting for/);
  await look("Table 1");
  await tab.open(screen);
  await tab.visit("the seating on a big screen", /Table 1/);
  await tab.open(`${club}/evening`);
  await tab.use("Go to your table");
  for (const member of members) await member.sitDown();
  await playMatch(tab, [1, 5]);
  await tab.visit("a finished match of an evening", /Back to the evening/);
  await tab.open(`${club}/evening`);
  await tab.visit("between rounds", /Start round 2/);
  await tab.visitDialog("End the evening");
  await tab.use("End the evening");
  await tab.visit("an evening's podium", /Final standings/);
  await tab.open(screen);
  await tab.visit("the podium on a big screen", /Final standings/);

  await members[0].must("create", { club: code, name: "East", game: "hangten" });
  await tab.open(club);
  await tab.visit("a club", /free seats/);
  await tab.use(/^\w+ won|shared the win/);
  await tab.visit("a club's result", /Strike out/);
  await tab.dismiss();
  await tab.use("Whole season");
  await tab.use("Your record");
  await tab.visit("a season", /You won/);
  await tab.open(`${club}/members`);
  await tab.visit("a club's members", /Leave the club/);
  await look("Leave the club");
  await tab.visitDialog("Options for East");
  await tab.use("Lost phone");
  await tab.visit("a link back to a membership", /Give this only to East/);
  await tab.dismiss();

  await tab.open("/pad");
  await tab.use("1$");
  for (const [i, name] of ["North", "East"].entries()) await tab.fill(`Name of player ${i + 1}`, name);
  await tab.use("Start scoring");
  await tab.use("Score hole 1");
  for (const [name, score] of Object.entries({ North: "4", East: "9" })) await tab.fill(`${name}$`, score);
  await tab.use("Save");
  await tab.find("Add this result");
  await tab.open(`${club}/pad`);
  await tab.visit("choosing a pad for a club", /Choose a finished/);
  await tab.use(/^North.+East/);
  await tab.visit("a pad's players as members", /Which member/);
  await tab.open("/");
  await tab.visit("home, with a club", /Your club/);
  for (const robot of robots) robot.close();
}

async function devices(tab) {
  await tab.open("/devices");
  await tab.visit("linking devices", /one streak/);
  await tab.use("Link another device");
  const link = await linkIn(tab);
  await tab.visit("the code for another device", /Last caught up/);
  await tab.visitDialog("Shut out a lost device");
  await tab.dismiss();
  await tab.visitDialog("Unlink this device");
  await tab.use("Unlink$");
  await tab.dialogs((open) => open === 0);
  await tab.open(link);
  await tab.visit("a link from another device", /Link this device/);
  await tab.open(`/devices/${"B".repeat(24)}`);
  await tab.visit("a wrong code for linking", /no games for that code/);
}

/** Each takes a tab, its server, and what to call at each screen with that screen's name. */
export const LEGS = Object.entries({ solitaire, matches, online, clubs, devices }).map(([name, leg]) => ({
  name,
  walk: (tab, server, inspect) => leg(guided(tab, inspect), server),
}));
