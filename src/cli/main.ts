#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { GAMES } from "../games.js";
import { addBackup } from "./backup.js";
import { addBot } from "./bot.js";
import { addDeal } from "./deal.js";
import { addDelete } from "./delete.js";
import { addHint } from "./hint.js";
import { addMatch } from "./match.js";
import { addPlay } from "./play.js";
import { addScore } from "./score.js";
import { addServe } from "./serve.js";
import { runProgram } from "./shared/program.js";
import { addSite } from "./site.js";
import { addSolve } from "./solve.js";
import { addSurvey } from "./survey.js";

const CANNOT_WRITE = 1;

// A reader that has had enough, such as `head`, is not an error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(0);
  console.error(`error: Cannot write to standard output: ${error.message}`);
  process.exit(CANNOT_WRITE);
});

const program = new Command("underpar")
  .description("Golf Solitaire, Hang Ten and Family Golf")
  .version(createRequire(import.meta.url)("../../package.json").version)
  .exitOverride();

addServe(program);
addSite(program);
addDelete(program);
addBackup(program);
addPlay(program);
addDeal(program);
addSolve(program);
addSurvey(program);
addHint(program);

for (const game of Object.values(GAMES)) {
  const parent = program.command(game.name).description(`${game.title}: score layouts, run a bot, and match bots`);
  for (const add of [addScore, addBot, addMatch]) add(parent, game);
}

await runProgram(program);
