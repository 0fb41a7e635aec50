import type { Socket } from "socket.io";
import type { GameName } from "../games.js";
import { OTHER_VENUES, randomCode } from "../protocol/code.js";
import type { Answer, ClientEvents, Refused, Request, RequestName, ServerEvents } from "../protocol/messages.js";
import { parseAuth } from "../protocol/requests.js";
import type { Member } from "./club/club.js";
import type { LiveClub } from "./club/live-club.js";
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
  !reply.ok &&
  ["no-room", "no-contest", "no-club", "bad-token"].includes(reply.code) &&
  !OTHER_VENUES.some((venue) => reply[venue]) &&
  !reply.reason;

export const isWorthRetrying = ({ code }: Refused): boolean => code === "rate-limited" || code === "unavailable";

/** Tries new codes until one is free, which is to say that `attempt` is not `stale`. */
export async function tryNewCodes<Outcome extends Reply>(
  attempt: (code: string) => Promise<Outcome>,
): Promise<{ code: string; reply: Outcome }> {
  for (;;) {
    const code = randomCode(secureRandom);
    const reply = await attempt(code);
    if (reply.ok || reply.code !== "stale") return { code, reply };
  }
}

/** The member for whom a seat or an entry counts, if it is in this club. */
export interface Affiliation {
  readonly club: string;
  readonly id: number;
}

/** Whoever is at the other end of a socket, and the limits on the ways in that all venues share. */
export class Client {
  readonly games: readonly GameName[];
  /** A client that names no browser is known only for as long as it is connected. */
  readonly browser: string;
  /** It has said that it is a program, and not a person. */
  readonly program?: true;
  /** The club that it last entered. */
  club?: LiveClub;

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

  /** The member that it is connected as, if that is in the club with this code. */
  memberIn(code: string | undefined): Member | undefined {
    return this.club?.code === code ? this.club?.memberAt(this.socket) : undefined;
  }

  /** Nothing that a program plays counts for a club. */
  get affiliation(): Affiliation | undefined {
    const { club, program } = this;
    const member = club?.memberAt(this.socket);
    return club && member && !program && !member.program ? { club: club.code, id: member.id } : undefined;
  }

  /** With the code in it, the hash does not follow a browser from one venue to another. */
  keysFor(code: string, token: string): Keys {
    return { key: keyOf(token), browser: keyOf(code + this.browser) };
  }

  /** Makes something new, under the address's limit. */
  async withNewTable<Outcome extends Reply>(attempt: () => Promise<Outcome>): Promise<Outcome | Refused> {
    const refusal = await this.limits.tables.take(this.address);
    if (refusal) return refusal;
    const reply = await attempt();
    if (!reply.ok) await this.limits.tables.giveBack(this.address);
    return reply;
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
