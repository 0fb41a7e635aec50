import { t } from "@lingui/core/macro";
import { io, type Socket } from "socket.io-client";
import { refuse } from "../../../cards/result.js";
import { GAME_NAMES } from "../../../games.js";
import type {
  Answer,
  ClientEvents,
  RefusalCode,
  Refused,
  Request,
  RequestName,
  ServerEvents,
} from "../../../protocol/messages.js";
import { translated } from "../../base/language/say.js";
import { browserId } from "../../base/storage/places.js";

/** A request that has waited this long shows the connection as down. */
const SLOW = 1500;
/** After this long the socket is given up for another. */
const PATIENCE = 6000;
const RETRY = 2000;

/** How often something that the server puts off is asked for, over some eight minutes. */
export const MAX_TRIES = 20;

/** The wait after so many refusals in a row. */
const backOff = (refusals: number): number => Math.min(RETRY * 1.5 ** (refusals - 1), 30_000);

/** These would take effect twice. Any other request names what it answers, or changes nothing the second time. */
const UNREPEATABLE: readonly RequestName[] = ["create", "addBot", "react", "openContest", "openClub"];

const NO_ANSWER = refuse("no-answer", t`The connection dropped before the server answered. Try again.`);

export type Failure = Omit<Refused, "code"> & { readonly code: RefusalCode | "no-answer" };
export type Reply<Name extends RequestName> = Exclude<Answer<Name>, Refused> | Failure;
export type Ask = <Name extends RequestName>(name: Name, body: Request<Name>) => Promise<Reply<Name>>;

/** Whether the same request may yet be granted. */
export const isPassing = ({ code }: Failure): boolean => ["no-answer", "unavailable", "rate-limited"].includes(code);

interface Options {
  /** How the server knows this person, if not by this browser's id. */
  readonly browser?: () => string | undefined;
  /** Run first on each new socket, to take up a seat again. If it gives `false`, another socket is tried, after a wait that grows. */
  readonly enter?: (ask: Ask) => Promise<boolean>;
  readonly onDown: (down: boolean) => void;
}

const sleep = (ms: number): Promise<void> => new Promise((wake) => setTimeout(wake, ms));

/**
 * A connection to the server that the page came from, which outlives its sockets.
 * Requests wait in line, go out only after `enter`, and are sent again if the socket dies under them.
 */
export class Connection {
  readonly socket: Socket<ServerEvents, ClientEvents> = io({
    path: new URL("socket.io", location.href).pathname,
    transports: ["websocket"],
    auth: (send) => send({ games: GAME_NAMES, browser: this.options.browser?.() ?? browserId() }),
    forceNew: true,
    timeout: PATIENCE,
    reconnectionDelayMax: RETRY,
  });
  readonly #closing = new AbortController();
  #line: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #overdue = 0;
  #dropped = false;
  #entered = false;
  #onEntered?: () => void;
  #refusals = 0;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(private readonly options: Options) {
    const { socket } = this;
    const { signal } = this.#closing;
    socket.on("connect", () => void this.#enter());
    socket.on("disconnect", () => {
      // Socket.IO would send these on the next socket, ahead of `enter`.
      socket.sendBuffer = [];
      this.#setEntered(false);
      this.#retryLater();
    });
    socket.on("connect_error", () => this.#retryLater());

    // A socket can die unnoticed, above all while a phone sleeps.
    for (const event of ["visibilitychange", "pageshow", "online"]) addEventListener(event, this.#wake, { signal });
    for (const event of ["click", "keyup"]) addEventListener(event, this.#check, { signal });
  }

  readonly ask: Ask = (name, body) => {
    let overdue = 0;
    const timer = setTimeout(() => {
      overdue = 1;
      this.#overdue++;
      this.#tell();
    }, SLOW);
    this.#waiting++;
    const reply = this.#line.then(() => this.#deliver(name, body));
    this.#line = reply.then(() => {
      clearTimeout(timer);
      this.#waiting--;
      this.#overdue -= overdue;
      this.#tell();
    });
    return reply;
  };

  /** Takes a new socket, and so runs `enter` again. */
  renew(): void {
    if (!this.#closing.signal.aborted) this.socket.disconnect().connect();
  }

  close(): void {
    this.#closing.abort();
    clearTimeout(this.#retry);
    this.#entered = false;
    this.socket.off().disconnect();
    this.#onEntered?.();
  }

  async #deliver<Name extends RequestName>(name: Name, body: Request<Name>): Promise<Reply<Name>> {
    for (let refusals = 0; ; ) {
      while (!this.#entered) {
        if (this.#closing.signal.aborted) return NO_ANSWER;
        await new Promise<void>((resolve) => (this.#onEntered = resolve));
      }
      const reply = await this.#send(name, body);
      if (reply.ok || !isPassing(reply) || UNREPEATABLE.includes(name)) return reply;
      if (reply.code === "no-answer") continue;
      // A busy server is waited for only by a move, which would otherwise be lost.
      if ((name !== "move" && name !== "stroke") || ++refusals === MAX_TRIES) return reply;
      await sleep(backOff(refusals));
    }
  }

  readonly #send: Ask = (name, body) => {
    const { id } = this.socket;
    return (this.socket as Socket)
      .timeout(name === "ping" ? 2 * SLOW : PATIENCE)
      .emitWithAck(name, body)
      .then((answer) => (answer.ok ? answer : translated(answer)))
      .catch(() => {
        if (this.socket.connected && this.socket.id === id) this.renew();
        return NO_ANSWER;
      });
  };

  async #enter(): Promise<void> {
    const { id } = this.socket;
    const entered = (await this.options.enter?.(this.#send)) ?? true;
    if (this.socket.id !== id) return;
    this.#refusals = entered ? 0 : this.#refusals + 1;
    if (entered) this.#setEntered(true);
    else this.socket.disconnect();
  }

  /** Socket.IO mends a dropped connection itself, but not one that either end closed on purpose. */
  #retryLater(): void {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.socket.active || this.socket.connect(), backOff(this.#refusals || 1));
  }

  #setEntered(entered: boolean): void {
    this.#entered = entered;
    this.#dropped = !entered;
    if (entered) this.#onEntered?.();
    this.#tell();
  }

  readonly #check = (): void => {
    if (this.#entered && this.#waiting === 0) void this.ask("ping", {});
  };

  readonly #wake = (): void => {
    if (document.hidden) return;
    if (this.socket.connected) this.#check();
    else if (this.#dropped) this.renew();
  };

  #tell(): void {
    if (!this.#closing.signal.aborted) this.options.onDown(this.#dropped || this.#overdue > 0);
  }
}
