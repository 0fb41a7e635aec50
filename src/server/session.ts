import type { Refused, Tokens } from "../protocol/messages.js";
import { type Client, isWorthRetrying, tryNewCodes } from "./client.js";
import type { Keys } from "./roster.js";
import { keyOf, newToken } from "./secrets.js";
import type { AnyVenue } from "./venue.js";
import type { Venues } from "./venues.js";

/**
 * One client's dealings with one kind of venue, and the three ways to a place there, each under its own limit.
 * A subclass has a method named after each of its requests, which are given to it one at a time.
 */
export abstract class Session<Live extends AnyVenue, Decision, Placed extends { readonly ok: true }> {
  /** Where the client is, with a place or without. */
  protected venue?: Live;
  /** An entry that was `unavailable` may have been logged, so its retry must use the same token. */
  #pendingToken?: string;

  constructor(
    protected readonly client: Client,
    protected readonly venues: Venues,
  ) {}

  /** Carries out a decision that leaves `token` with a place, and tells the client all that it needs of that place. */
  protected abstract claim(code: string, token: string, decision: Decision): Promise<Placed | Refused>;

  /** Refuses if the client holds a place, other than this token's, that it must leave before it enters here. */
  protected abstract conflict(code: string, token: string): Refused | undefined;

  /** The client has gone, or has gone to another venue of this kind. */
  depart(): void {
    this.venue?.dismiss(this.client.socket);
    this.venue = undefined;
  }

  protected arriveAt(venue: Live): void {
    if (this.venue !== venue) this.depart();
    this.venue = venue;
  }

  protected openVenue(decide: (keys: Keys) => Decision): Promise<Placed | Refused> {
    const claim = (code: string): Promise<Placed | Refused> => this.#claim(code, newToken(), decide);
    return this.client.withNewTable(async () => (await tryNewCodes(claim)).reply);
  }

  protected async enterVenue(
    code: string,
    chosenToken: string | undefined,
    decide: (keys: Keys) => Decision,
  ): Promise<Placed | Refused> {
    const token = chosenToken ?? this.#pendingToken ?? newToken();
    const answer = this.conflict(code, token) ?? (await this.client.withCode(() => this.#claim(code, token, decide)));
    this.#pendingToken = !answer.ok && isWorthRetrying(answer) ? token : undefined;
    return answer;
  }

  protected resumePlace(
    code: string,
    { token, newToken = token }: Tokens,
    decide: (oldKey: string, keys: Keys) => Decision,
  ): Promise<Placed | Refused> {
    return this.client.withToken(() => this.#claim(code, newToken, (keys) => decide(keyOf(token), keys)));
  }

  #claim(code: string, token: string, decide: (keys: Keys) => Decision): Promise<Placed | Refused> {
    return this.claim(code, token, decide(this.client.keysFor(code, token)));
  }
}
