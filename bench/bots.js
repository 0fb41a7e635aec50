// How strong the levels are, and how often a review marks their moves. All of it is seeded, so any machine gives the
// same figures, but for the thinking times.
//   node bench/bots.js [hangten] [family] [house] [review] [--matches 200] [--holes 400] [--turns 500]
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { botMove, reviewMove } from "../dist/bots.js";
import { seededRandom, shuffler } from "../dist/cards/random.js";
import { unwrap } from "../dist/cards/result.js";
import { EMPTY_TALLY, mean, meanInterval, tally } from "../dist/cards/statistics.js";
import { GAMES } from "../dist/games.js";
import { advance, begin, turnOf } from "../dist/match/match.js";
import { leadOf } from "../dist/match/search.js";
import { viewOf } from "../dist/match/view.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    matches: { type: "string", default: "200" },
    holes: { type: "string", default: "400" },
    turns: { type: "string", default: "500" },
  },
});

const pathTo = (file) => fileURLToPath(new URL(file, import.meta.url));
const STRANGER = `"${process.execPath}" "${pathTo("bots/stranger.js")}"`;
const percent = (share) => `${(100 * share).toFixed(0)}%`;

/** One player against three of another, by the `match` command. */
function against(game, rules, player, others) {
  const players = [player, others, others, others].map((name) => (name === "stranger" ? STRANGER : name));
  const args = [
    pathTo("../dist/cli/main.js"),
    game,
    "match",
    ...players,
    "--rules",
    rules,
    "--matches",
    values.matches,
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, [...args, "--json"], { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const [{ wins, winsInterval }] = JSON.parse(stdout).players;
  const [milliseconds] = /\d+\.\d\d(?=,)/.exec(stderr);
  const won = `${percent(wins)} (${winsInterval.map(percent).join(" to ")})`;
  console.log(`${game} ${rules}: ${player} wins ${won} against three ${others}, at ${milliseconds} ms a move`);
}

function levels(game, presets) {
  for (const rules of presets) {
    against(game, rules, "club", "casual");
    against(game, rules, "expert", "club");
    against(game, rules, "expert", "stranger");
  }
}

/** Plays the first hole of a match, and shows `watch` each move of seat 0. It gives the scores. */
function playHole(game, rules, players, seed, watch) {
  const [shuffle, luck] = [shuffler(seededRandom(seed)), seededRandom(-1 - seed)];
  const setup = { rules, players: players.length, holes: game.holes.usual, dealer: seed % players.length };
  let state = unwrap(begin(game, setup, shuffle));
  for (let seat = turnOf(state); seat !== null; seat = turnOf(state)) {
    const view = viewOf(game, state, seat);
    const move = botMove(players[seat], view, luck);
    if (seat === 0) watch?.(view, move);
    state = unwrap(advance(game, state, move, shuffle));
  }
  return state.scorecard[0];
}

/** What a level gains over the one below in the same seat of the same deals, under each house rule and at each table. */
function house() {
  const changes = [
    {},
    { jokers: -5 },
    { twos: 2 },
    { cancel: false },
    { bonus: true },
    { flip: "may" },
    { flip: "must" },
    { lastTurn: false },
    { penalty: true },
  ];
  const tables = [
    ...changes.map((change) => [{ preset: "six", ...change }, 4]),
    ...[2, 3, 5, 6].map((players) => [{ preset: "six" }, players]),
    ...[2, 6].map((players) => [{ preset: "four", penalty: true }, players]),
  ];
  for (const [rules, players] of tables) {
    const steps = [
      ["club", "casual"],
      ["expert", "club"],
    ].map(([strong, weak]) => {
      const lead = (level, seed) =>
        leadOf(playHole(GAMES.family, rules, Array(players).fill(weak).with(0, level), seed), 0);
      let gains = EMPTY_TALLY;
      for (let seed = 0; seed < values.holes; seed++) gains = tally(gains, lead(strong, seed) - lead(weak, seed));
      return `${strong} gains ${mean(gains).toFixed(1)} ± ${(meanInterval(gains)[1] - mean(gains)).toFixed(1)}`;
    });
    console.log(`${JSON.stringify(rules)} for ${players}: ${steps.join(", ")} points a hole`);
  }
}

/** The share of a level's turns in which a review marks a move, over all presets. */
function review() {
  for (const game of Object.values(GAMES)) {
    const presets = Object.keys(game.presets);
    for (const level of ["expert", "casual"]) {
      let turns = 0;
      const marked = new Set();
      for (let seed = 0; turns < values.turns; seed++) {
        playHole(game, presets[seed % presets.length], [level, "club", "club", "club"], seed, (view, move) => {
          if (view.phase === "draw") turns++;
          if (reviewMove(view, move).marked) marked.add(turns);
        });
      }
      console.log(`${game.name}: a review marks ${marked.size} of ${turns} turns of ${level}`);
    }
  }
}

const PARTS = {
  hangten: () => levels("hangten", ["standard"]),
  family: () => levels("family", Object.keys(GAMES.family.presets)),
  house,
  review,
};
for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, part)) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  PARTS[part]();
}
