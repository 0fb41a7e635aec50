import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { io, type Socket } from "socket.io-client";
import { unwrap } from "../cards/result.js";
import { formatScore, quote } from "../cards/words.js";
import type { AnyGame, AnyView } from "../games.js";
import { parseCode } from "../protocol/code.js";
import { pathOfLink, siteOfLink } from "../protocol/link.js";
import type { Auth, ClientEvents, RefusalCode, Refused, ServerEvents } from "../protocol/messages.js";
import type { Loss, Table } from "../protocol/table.js";
import { fail, isWebAddress } from "./shared/options.js";
import { print } from "./shared/output.js";

const RETRY_MS = 1000;
/** Longer than any move, and short enough that the server answers it and does not hang up. */
const MAX_ANSWER_LENGTH = 100;

/** These say nothing against the move itself, and the server sends another table after them. */
const BAD_TIMING: readonly RefusalCode[] = ["stale", "not-your-turn", "not-seated", "rate-limited", "unavailable"];

const LOSSES: Readonly<Record<Loss, string>> = {
  removed: "The host has removed it from the table.",
  handed: "The host has given its seat to someone else.",
  left: "Its seat was given up.",
  moved: "Its seat was moved to another device.",
};

interface TableLink {
  /** The app's address, with a slash at its end. */
  readonly site: URL;
  readonly room: string;
}

export function parseTableLink(link: string): TableLink {
  const site = siteOfLink(link.trim());
  if (!isWebAddress(site) || !pathOfLink(link)?.startsWith("/room/")) {
    fail(`--join takes a table's whole link, such as https://golf.example.com/#/room/BKTRZF, not ${quote(link)}.`);
  }
  return { site: new URL(".", site), room: unwrap(parseCode(link)) };
}

interface Options extends TableLink {
  readonly game: AnyGame;
  readonly name: string;
  /** How many to play. With none, it stays for every rematch. */
  readonly matches?: number;
  choose(view: AnyView): string | Promise<string>;
}

const newSecret = (): string => randomBytes(24).toString("base64url");

/** A program in a seat at an online table. */
export class OnlineBot {
  readonly #socket: Socket<ServerEvents, ClientEvents>;
  /** Made here, so that a `join` whose answer was lost can be sent again. */
  readonly #token = newSecret();
  #seated = false;
  /** The latest table, if it has not been looked at. Tables that come during a long think replace each other. */
  #table?: Table;
  #wake?: () => void;
  /** Set when it is time to stop, with any error that is the cause. */
  #end?: { readonly error?: unknown };
  readonly #finished = new Set<number>();

  constructor(private readonly options: Options) {
    const { site, game } = options;
    this.#socket = io(site.origin, {
      path: `${site.pathname}socket.io`,
      transports: ["websocket"],
      auth: { games: [game.name], browser: newSecret(), program: true } satisfies Auth,
    });
  }

  /** Plays until it has finished its matches, loses its seat or is stopped by a signal. Then it gives up the seat. */
  async play(): Promise<void> {
    this.#listen();
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => this.#stop());
    while (!this.#end) {
      const table = this.#table;
      this.#table = undefined;
      await new Promise<void>((wake) => {
        this.#wake = wake;
        if (table) this.#answer(table).then(wake, (error) => this.#stop(error));
        else this.#socket.once("table", () => wake());
      });
    }
    if (this.#seated && this.#socket.connected) {
      await Promise.race([
        this.#socket.emitWithAck("leave", {}).catch(() => {}),
        sleep(RETRY_MS, null, { ref: false }),
      ]);
    }
    this.#socket.off().close();
    if (this.#end.error) throw this.#end.error;
  }

  #stop(error?: unknown): void {
    this.#end ??= { error };
    this.#wake?.();
  }

  #listen(): void {
    const socket = this.#socket;
    const run = (work: () => Promise<unknown>): unknown => work().catch((error) => this.#stop(error));
    let reached = false;
    socket.on("connect", () => {
      reached = true;
      run(() => this.#sit());
    });
    socket.on("connect_error", (error: Error & { description?: { message?: string } }) => {
      const cause = error.description?.message || error.message;
      if (!reached) run(async () => fail(`Cannot reach an Underpar server at ${this.options.site}: ${cause}.`));
    });
    socket.on("disconnect", () => console.error("The connection was lost. Reconnecting…"));
    socket.on("unseated", ({ reason }) => this.#lose(LOSSES[reason]));
    socket.on("table", (table) => {
      this.#table = table;
    });
  }

  /** Takes the seat, or on a new connection takes it back. */
  async #sit(): Promise<void> {
    const { room, name } = this.options;
    const socket = this.#socket;
    for (const { id } = socket; socket.id === id; await sleep(RETRY_MS)) {
      const request = this.#seated
        ? socket.emitWithAck("resume", { room, token: this.#token })
        : socket.emitWithAck("join", { room, name, newToken: this.#token });
      // It fails only if the connection is lost, and the next connection asks again.
      const answer = await request.catch(() => undefined);
      if (!answer) return;
      if (answer.ok) {
        const seated = `Seated at table ${room} as ${quote(answer.seats[answer.seat].name)}. Ctrl-C leaves.`;
        console.error(this.#seated ? "Reconnected." : seated);
        this.#seated = true;
        return;
      }
      if (answer.code !== "unavailable" && answer.code !== "rate-limited") return this.#refused(answer);
    }
  }

  #refused({ code, message, reason }: Refused): void {
    if (this.#seated) this.#lose(reason ? LOSSES[reason] : message);
    else fail(code === "old-client" ? `That table does not play ${this.options.game.title}.` : message);
  }

  #lose(why: string): void {
    console.error(`The bot has stopped. ${why}`);
    this.#seated = false;
    this.#stop();
  }

  async #answer({ seq, view, match, finishers }: Table): Promise<void> {
    if (!view) return;
    if (finishers && !this.#finished.has(match)) {
      const scores = finishers.map(({ name }, seat) => `${quote(name)} ${formatScore(view.totals[seat])}`);
      await print(`Match ${match}: ${scores.join(", ")}`);
      if (this.#finished.add(match).size === this.options.matches) this.#stop();
    }
    if (view.legal.length === 0) return;
    // The bot protocol has no pause between holes.
    const move = view.phase === "scored" ? "next" : await this.options.choose(view);
    if (!this.#socket.connected) return;
    const request = { seq, move: move.slice(0, MAX_ANSWER_LENGTH) };
    const answer = await this.#socket.emitWithAck("move", request).catch(() => undefined);
    if (!answer || answer.ok || view.phase === "scored" || BAD_TIMING.includes(answer.code)) return;
    fail(`The bot answered ${quote(move)}, which is not a legal move. The view was:\n${JSON.stringify(view)}`);
  }
}
