import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { costOf, formatReview, parseReview } from "../dist/golf/review.js";
import { button, caption, expect, figure, link, test } from "./support/app.js";
import { bestLine, carelessLine } from "./support/golf.js";
import { exportFile, finishedHole, importFile } from "./support/stored.js";

const handicap = (page) => page.getByRole("region", { name: "Handicap" });
const entries = (page) => page.locator(".history > li");

/** A hole whose review says that its first move cost so many strokes. */
function costing(cost, deal, more) {
  const hole = finishedHole(deal, { moves: carelessLine(deal), ...more });
  const judged = (before, after) => ({ before, after, best: "", marked: false });
  const steps = [...hole.moves].map((_, i) => ({ score: judged(i > 0 ? cost : 0, cost), win: judged(0, 0) }));
  return { ...hole, review: formatReview(steps) };
}

test("the handicap is what the recent unassisted holes cost over nine, with its trend", async ({ page }) => {
  const games = Array.from({ length: 18 }, (_, i) => costing(i < 9 ? 2 : 1, i + 1));
  await importFile(page, { games: [...games, costing(30, 19, { assisted: true })] });
  await link(page, "See them in Records").click();
  await expect(handicap(page).locator(".strokes")).toHaveText("13.5");
  await expect(handicap(page)).toContainText("It is 4.5 better than nine holes ago.");
  await expect(handicap(page)).toContainText("your last 18 holes");
  await expect(handicap(page).locator(".trend circle")).toHaveCount(16);
  const top = async (point) => (await point.boundingBox()).y;
  const points = handicap(page).locator(".trend circle");
  expect(await top(points.last()), "better is up").toBeLessThan(await top(points.first()));
});

test("a hole that was stored without a review gets one, and then counts", async ({ page }) => {
  await importFile(page, { games: [costing(1, 1), costing(1, 2)] });
  await page.goto("#/records");
  await expect(handicap(page)).toContainText("Finish 1 more hole without help");
  await importFile(page, { games: [finishedHole(3, { moves: carelessLine(3) })] });
  await page.goto("#/records");
  await expect(handicap(page)).toContainText("your last 3 holes", { timeout: 120_000 });
  const shown = Number(await handicap(page).locator(".strokes").textContent());

  const { review } = JSON.parse(await exportFile(page)).games.find(({ deal }) => deal === "3");
  expect(Math.abs(shown - 3 * (2 + costOf(parseReview(review).value)))).toBeLessThan(0.06);
});

test("milestones come from the stored games, without those that had help", async ({ page }) => {
  await importFile(page, { games: [finishedHole(2, { assisted: true }), finishedHole(17)] });
  await page.goto("#/records/golf/easy");
  await page.getByText(/^Milestones: \d+ of 12/).click();
  const milestone = (name) => page.locator(".milestones li", { hasText: name });
  await expect(milestone("Finish a hole under par")).toContainText("2026");
  await expect(milestone("Win with 5 cards left")).toContainText("Not yet");
});

test("a hole leads with its score, and a round or contest is one entry with its card", async ({ page }) => {
  const contest = (hole) => ({ contest: { code: "BKTRZF", title: "Club night", hole }, assisted: true });
  const round = [11, 12, 13, 14, 15, 16, 17, 18, 19].map((deal) => finishedHole(deal, { round: "r", assisted: true }));
  const games = [
    finishedHole(17, { id: "alone", finishedAt: 0, assisted: true }),
    ...round,
    finishedHole(21, contest(1)),
    finishedHole(22, contest(2)),
  ];
  await importFile(page, { games });
  await page.goto("#/records/golf/golf");
  const total = round.reduce((total, { score }) => total + score, 0);
  await expect(entries(page)).toHaveText([
    /par Contest: Club night · 2 holes/,
    new RegExp(`${45 - total} under par Round from deal 11`),
    /^41 under par Deal 17 /,
  ]);
  await page.getByRole("link", { name: /^Review: hole 9/ }).click();
  await expect(page).toHaveURL(new RegExp(`/19/review/${bestLine(19)}$`));
});

test("matches that the command saved are replayed and count for nobody, and one's own names its placing", async ({
  page,
}, info) => {
  const file = info.outputPath("matches.json");
  const command = ["dist/cli/main.js", "family", "match", "club", "casual", "--matches", "2", "--save", file];
  execFileSync(process.execPath, command, { stdio: "ignore" });
  await importFile(page, readFileSync(file));
  await link(page, "See them in Records").click();
  await expect(entries(page)).toHaveText([/Won by/, /Won by/]);
  await expect(figure(page, "Games")).toHaveCount(0);
  await page
    .getByRole("link", { name: /^Replay/ })
    .first()
    .click();
  await button(page, "End of hole").click();
  await expect(caption(page)).toContainText("the hole, with");

  const match = JSON.parse(readFileSync(file, "utf8")).games.find(({ totals }) => totals[0] !== totals[1]);
  const seat = match.totals.indexOf(Math.max(...match.totals));
  const players = match.players.map((_, i) => ({ name: i === seat ? "" : "Ann", level: null }));
  await importFile(page, { games: [{ ...match, id: "own", seat, players, finishedAt: Date.now() }] });
  await page.goto("#/records/family/six");
  await expect(entries(page).first()).toContainText("Place 2 of 2 With Ann");
  await expect(figure(page, "Average place")).toHaveText("2");
});
