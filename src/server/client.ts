import type { Socket } from "socket.io";
import type { GameName } from "../games.js";
import { randomCode } from "../protocol/code.js";
import type { Answer, ClientEvents, Refused, Request, RequestName, ServerEvents } from "../protocol/messages.js";
import { parseAuth } from "../protocol/requests.js";
import type { Limits } from "./limits.js";
import type { Keys } from "./roster.js";
import { keyOf, secureRandom } from "./secrets.js";

export type PlayerSocket = Socket<ClientEvents, ServerEvents>;

export type Handlers<Names extends RequestName> = {
  [Name in Names]: (request: Request<Name>) => Promise<Answer<Name>>;
};

type Reply = { readonly ok: true } | Refused;

/** A code that leads nowhere, or a token that never led anywhere. */
const isWrongGuess = (reply: Reply): boolean =>
  !reply.ok && ["no-room", "no-contest", "bad-token"].includes(reply.code) && !reply.contest && !reply.reason;

export const isWorthRetrying = ({ code }: Refused): boolean => code === "rate-limited" || code === "unavailable";

/** Whoever is at the other end of a socket, and the limits on the ways in that tables and contests share. */
export class Client {
  readonly games: readonly GameName[];
  /** A client that names no browser is known only for as long as it is connected. */
  readonly browser: string;
  /** It has said that it is a program, and not a person. */
  readonly program?: true;

  constructor(
    readonly socket: PlayerSocket,
    readonly address: string,
    readonly limits: Limits,
  ) {
    const { games, browser = socket.id, program } = parseAuth(socket.handshake.auth);
    this.games = games;
    this.browser = browser;
    this.program = program;
  }

  /** With the code in it, the hash does not follow a browser from one venue to another. */
  keysFor(code: string, token: string): Keys {
    return { key: keyOf(token), browser: keyOf(code + this.browser) };
  }

  /** Tries new codes until one is free, which is to say that `attempt` is not `stale`. */
  async withNewCode<Outcome extends Reply>(attempt: (code: string) => Promise<Outcome>): Promise<Outcome | Refused> {
    const refusal = await this.limits.tables.take(this.address);
    if (refusal) return refusal;
    for (;;) {
      const reply = await attempt(randomCode(secureRandom));
      if (!reply.ok && reply.code === "stale") continue;
      if (!reply.ok) await this.limits.tables.giveBack(this.address);
      return reply;
    }
  }

  /** A guess is paid for first, so that many at once cannot outrun the limit, and refunded unless it was wrong. */
  async withCode<Outcome extends Reply>(attempt: () => Promise<Outcome>): Promise<Outcome | Refused> {
    const refusal = await this.limits.guesses.take(this.address);
    if (refusal) return refusal;
    const reply = await attempt();
    if (!isWrongGuess(reply)) await this.limits.guesses.giveBack(this.address);
    return reply;
  }

  /** The right token always works, whoever else at this address has been guessing. */
  async withToken<Outcome extends Reply>(attempt: () => Promise<Outcome>): Promise<Outcome | Refused> {
    const reply = await attempt();
    return (isWrongGuess(reply) && (await this.limits.guesses.take(this.address))) || reply;
  }
}
