import { BroadcastChannel } from "node:worker_threads";
import type { Command } from "commander";
import { type Result, unwrap } from "../cards/result.js";
import { oneOf } from "../cards/words.js";
import type { AnyGame, AnyRules } from "../games.js";
import { LEVELS } from "../match/seats.js";
import { Programs } from "./bot-programs.js";
import { checkWritable, MAX_SAVED, saveMatches } from "./match-file.js";
import { Standings } from "./match-standings.js";
import type { Fixture, Played, Question } from "./match-worker.js";
import { gameRulesOption, holesOption, presetName } from "./shared/game.js";
import { fail, jsonOption, MAX_SEED, numberOption, timeoutOption } from "./shared/options.js";
import { print, printJson } from "./shared/output.js";
import { INTERRUPTED, jobsOption, runInPool } from "./shared/pool.js";
import { startProgress } from "./shared/progress.js";

/** Two to six players all have each seat equally often. */
const DEFAULT_MATCHES = 60;

interface Options {
  readonly rules: AnyRules;
  readonly holes: number;
  readonly save?: string;
  readonly matches: number;
  readonly seed: number;
  readonly timeout: number;
  readonly jobs: number;
  readonly json?: boolean;
}

export function addMatch(parent: Command, game: AnyGame): void {
  const { min, max } = game.players;
  parent
    .command("match")
    .description("play matches between bots; Ctrl-C gives the standings so far")
    .argument(
      "<players...>",
      `${min} to ${max}, each ${oneOf([...LEVELS, "a quoted command that speaks the bot protocol"])}`,
    )
    .addOption(gameRulesOption(game))
    .addOption(holesOption(game))
    .addOption(numberOption("--matches <number>", "how many to play", 1, 1_000_000).default(DEFAULT_MATCHES))
    .addOption(numberOption("--seed <number>", "chooses the deals and the bots' luck", 0, MAX_SEED).default(1))
    .addOption(timeoutOption())
    .option("--save <file>", "write the matches to a file that the app imports and replays")
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action(async (players: string[], options: Options) => {
      if (players.length < min || players.length > max) {
        fail(`A match needs ${min} to ${max} players, not ${players.length}. Put a command with spaces in quotes.`);
      }
      if (players.some((player) => !player.trim())) fail("A player is a level or a command, and cannot be blank.");

      const { rules, holes, save, json } = options;
      if (save !== undefined && options.matches > MAX_SAVED) fail(`--save takes at most ${MAX_SAVED} matches.`);
      if (save !== undefined) await checkWritable(save);

      const standings = new Standings(players);
      const kept: Played[] = [];
      const onPlayed = (played: Played): void => {
        standings.add(played.outcomes);
        if (save !== undefined) kept.push(played);
      };
      if (!(await playMatches(game, players, options, onPlayed))) {
        console.error(`Stopped after ${standings.matches} of ${options.matches} matches.`);
        process.exitCode = INTERRUPTED;
      }
      if (standings.matches === 0) return;
      await (json
        ? printJson({ rules, matches: standings.matches, players: standings.rows() })
        : print(standings.show(presetName(game, rules), holes)));
      // It differs from run to run, and standard output must not.
      console.error(standings.showThinking());
      if (save !== undefined) await saveMatches(save, game.name, players, kept);
    });
}

/** Says if all were played. */
async function playMatches(
  game: AnyGame,
  players: readonly string[],
  options: Options,
  onPlayed: (played: Played) => void,
): Promise<boolean> {
  const { rules, holes, matches, seed, timeout, jobs } = options;
  const progress = await startProgress(matches, "matches");
  const programs = new Programs(timeout);
  const channels = new Map<number, BroadcastChannel>();

  function* fixtures(): Generator<Fixture> {
    for (let number = 0; number < matches; number++) {
      const channel = new BroadcastChannel(String(number)).unref();
      channel.onmessage = async ({ data }) => {
        const { command, view }: Question = data;
        channel.postMessage(await programs.ask(command, JSON.stringify(view)));
      };
      channels.set(number, channel);
      yield { game: game.name, rules, holes, players, seed, number };
    }
  }

  try {
    return await runInPool({
      worker: new URL("./match-worker.js", import.meta.url),
      jobs,
      tasks: fixtures(),
      onAnswer: (answer: Result<Played>) => {
        const played = unwrap(answer);
        const { number } = played;
        channels.get(number)?.close();
        channels.delete(number);
        onPlayed(played);
        progress.advance(1);
      },
    });
  } finally {
    programs.stop();
    progress.stop();
  }
}
