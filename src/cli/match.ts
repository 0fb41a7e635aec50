import { BroadcastChannel } from "node:worker_threads";
import type { Command } from "commander";
import { type Result, unwrap } from "../cards/result.js";
import { oneOf } from "../cards/words.js";
import { LEVELS } from "../hangten/bots/levels.js";
import { MAX_PLAYERS, MIN_PLAYERS } from "../hangten/match.js";
import * as presets from "../hangten/presets.js";
import { Programs } from "./match-programs.js";
import { Standings } from "./match-standings.js";
import type { Fixture, Played, Question } from "./match-worker.js";
import { fail, jsonOption, MAX_SEED, numberOption, rulesOption } from "./shared/options.js";
import { print, printJson } from "./shared/output.js";
import { INTERRUPTED, jobsOption, runInPool } from "./shared/pool.js";
import { startProgress } from "./shared/progress.js";

/** Four, five or six players all have each seat equally often. */
const DEFAULT_MATCHES = 60;

interface Options {
  readonly rules: presets.Rules;
  readonly matches: number;
  readonly seed: number;
  readonly timeout: number;
  readonly jobs: number;
  readonly json?: boolean;
}

export function addMatch(hangten: Command): void {
  hangten
    .command("match")
    .description("play ten-hole matches between bots; Ctrl-C gives the standings so far")
    .argument(
      "<players...>",
      `four to six, each ${oneOf([...LEVELS, "a quoted command that speaks the bot protocol"])}`,
    )
    .addOption(rulesOption(presets).default(presets.DEFAULT_RULES))
    .addOption(numberOption("--matches <number>", "how many to play", 1, 1_000_000).default(DEFAULT_MATCHES))
    .addOption(numberOption("--seed <number>", "chooses the deals and the bots' luck", 0, MAX_SEED).default(1))
    .addOption(numberOption("--timeout <seconds>", "how long a command may take over a move", 1, 3600).default(10))
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action(async (players: string[], options: Options) => {
      if (players.length < MIN_PLAYERS || players.length > MAX_PLAYERS) {
        fail(`A match needs four to six players, not ${players.length}. Put a command with spaces in quotes.`);
      }
      if (players.some((player) => !player.trim())) fail("A player is a level or a command, and cannot be blank.");

      const standings = new Standings(players);
      if (!(await playMatches(players, options, standings))) {
        console.error(`Stopped after ${standings.matches} of ${options.matches} matches.`);
        process.exitCode = INTERRUPTED;
      }
      if (standings.matches === 0) return;
      const { rules, json } = options;
      await (json
        ? printJson({ rules, matches: standings.matches, players: standings.rows() })
        : print(standings.show(rules)));
      // It differs from run to run, and standard output must not.
      console.error(standings.showThinking());
    });
}

/** Says if all were played. */
async function playMatches(players: readonly string[], options: Options, standings: Standings): Promise<boolean> {
  const { rules, matches, seed, timeout, jobs } = options;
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
      yield { rules, players, seed, number };
    }
  }

  try {
    return await runInPool({
      worker: new URL("./match-worker.js", import.meta.url),
      jobs,
      tasks: fixtures(),
      onAnswer: (played: Result<Played>) => {
        const { number, outcomes } = unwrap(played);
        channels.get(number)?.close();
        channels.delete(number);
        standings.add(outcomes);
        progress.advance(1);
      },
    });
  } finally {
    programs.stop();
    progress.stop();
  }
}
