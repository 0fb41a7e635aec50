import { randomInt } from "node:crypto";
import type { Command } from "commander";
import { GAMES } from "../games.js";
import * as golf from "../golf/presets.js";
import { BOARD_HELP, dealOption, goalOption, goneOption } from "./shared/board.js";
import { gameRulesOption, holesOption } from "./shared/game.js";
import { levelOption, MAX_SEED, numberOption, rulesOption } from "./shared/options.js";

export function addPlay(program: Command): void {
  const play = program.command("play").description("play a game in the terminal");

  play
    .command("golf")
    .description("play Golf Solitaire, with undo and hints")
    .argument("[file]", BOARD_HELP)
    .addOption(dealOption())
    .addOption(rulesOption(golf))
    .addOption(goalOption("score"))
    .addOption(goneOption())
    .option("--winnable", "deal only games that can be won, unless --deal names one")
    .action(async (file, options) => (await import("./play/golf.js")).playGolf(file, options));

  for (const game of Object.values(GAMES)) {
    play
      .command(game.name)
      .description(`play ${game.title} against the computer, with a coach`)
      .addOption(gameRulesOption(game))
      .addOption(
        numberOption("--players <number>", "how many, with you", game.players.min, game.players.max).default(4),
      )
      .addOption(holesOption(game))
      .addOption(levelOption())
      .addOption(numberOption("--seed <number>", "the same seed gives the same cards", 0, MAX_SEED))
      .addOption(numberOption("--pace <ms>", "how long a computer's turn is shown", 0, 10_000).default(700))
      .action(async ({ seed = randomInt(MAX_SEED), ...options }) =>
        (await import("./play/match.js")).playMatch(game, { seed, ...options }),
      );
  }
}
