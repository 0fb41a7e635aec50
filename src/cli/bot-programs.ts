// Other people's bots. The main thread runs them all, so that it can end them all, whatever becomes of the workers.
import { type ChildProcessByStdio, spawn, spawnSync } from "node:child_process";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { accept, type Result, refuse } from "../cards/result.js";
import { count, oneOf } from "../cards/words.js";
import { LEVELS } from "../match/seats.js";
import { readLines } from "./shared/lines.js";

const WINDOWS = process.platform === "win32";
const COMMAND_NOT_FOUND = 127;

/** One running copy of a command. A refusal's message follows the player's name. */
export class Program {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: ReturnType<typeof readLines>;
  private readonly ended: Promise<string>;
  private killed = false;

  constructor(command: string, notFound = "is not a command that can be found.") {
    // It leads a process group of its own, which takes in whatever it starts.
    this.child = spawn(command, { shell: true, detached: !WINDOWS, stdio: ["pipe", "pipe", "inherit"] });
    this.lines = readLines(this.child.stdout);
    // A write fails only if the program has ended, and that is reported.
    this.child.stdin.on("error", () => {});
    this.ended = new Promise((resolve) => {
      this.child.on("error", (error) => resolve(`could not be started: ${error.message}.`));
      this.child.on("exit", (status, signal) => {
        this.kill();
        resolve(
          status === COMMAND_NOT_FOUND ? notFound : `ended with ${signal ?? `status ${status}`}, without answering.`,
        );
      });
    });
  }

  async ask(question: string, seconds: number): Promise<Result<string>> {
    this.child.stdin.write(`${question}\n`);
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<Result<string>>((resolve) => {
      const message = `did not answer within ${count(seconds, "second")}. Does it flush its output after each line?`;
      timer = setTimeout(() => resolve(refuse("no-answer", message)), 1000 * seconds);
    });
    return Promise.race([this.answer(), late]).finally(() => clearTimeout(timer));
  }

  private async answer(): Promise<Result<string>> {
    const { done, value } = await this.lines.next();
    if (done) return refuse("no-answer", await this.ended);
    return value.ok ? accept(value.value) : refuse("no-answer", "answered with a line far too long to be a move.");
  }

  kill(): void {
    const { pid } = this.child;
    if (this.killed || pid === undefined) return;
    this.killed = true;
    try {
      if (WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
      else process.kill(-pid, "SIGKILL");
    } catch {
      // The whole group has ended already.
    }
  }
}

/** Starts copies of each command as they are needed. A view stands alone, so any idle copy may answer it. */
export class Programs {
  private readonly all: Program[] = [];
  private readonly idle = new Map<string, Program[]>();
  private readonly seconds: number;
  private stopped = false;

  constructor(seconds: number) {
    this.seconds = seconds;
    // In groups of their own, the programs do not get the terminal's signals.
    process.on("exit", () => this.stop());
    for (const signal of ["SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
    process.on("SIGINT", () => this.stop());
  }

  async ask(command: string, question: string): Promise<Result<string>> {
    if (this.stopped) return refuse("no-answer", "was stopped.");
    const idle = this.idle.get(command) ?? [];
    this.idle.set(command, idle);
    const program = idle.pop() ?? this.start(command);
    const answer = await program.ask(question, this.seconds);
    if (answer.ok) idle.push(program);
    return answer;
  }

  private start(command: string): Program {
    const program = new Program(command, `is not a command that can be found, nor a level: ${oneOf(LEVELS)}.`);
    this.all.push(program);
    return program;
  }

  stop(): void {
    this.stopped = true;
    for (const program of this.all) program.kill();
  }
}
