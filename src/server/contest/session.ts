import { accept, refuse } from "../../cards/result.js";
import type { Answer, ContestRequestName, Request } from "../../protocol/messages.js";
import type { Client, Handlers } from "../client.js";
import type { Outcome } from "../replica.js";
import { keyOf, newToken } from "../secrets.js";
import type { Venues } from "../venues.js";
import { finishedHolesOf, playOf } from "./card.js";
import * as contests from "./contest.js";
import { type Decision, entrantOf, type Keys, NOT_ENTERED } from "./contest.js";
import type { LiveCard, LiveContest } from "./live-contest.js";

type WithStandings = Answer<"watchContest">;

/** The contest that one client is in, and its answer to each request there. They are given to it one at a time. */
export class ContestSession implements Handlers<ContestRequestName> {
  #contest?: LiveContest;
  /** Kept until an entry succeeds: one that was `unavailable` may have been logged, and its retry must find it. */
  #entryToken?: string;

  constructor(
    private readonly client: Client,
    private readonly venues: Venues,
  ) {}

  openContest(request: Request<"openContest">): Promise<Answer<"openContest">> {
    return this.client.withNewCode((code) => this.#play(code, newToken(), (keys) => contests.open(request, keys)));
  }

  async enterContest(request: Request<"enterContest">): Promise<Answer<"enterContest">> {
    const { contest: code } = request;
    if (this.#contest?.code === code && this.#entry() && !this.#entryToken) {
      return refuse("already-entered", "You have already entered this contest.");
    }
    const token = this.#entryToken ?? newToken();
    const answer = await this.client.withCode(() => this.#play(code, token, (keys) => contests.enter(request, keys)));
    this.#entryToken = !answer.ok && answer.code === "unavailable" ? token : undefined;
    return answer;
  }

  resumeContest({ contest, token, newToken = token }: Request<"resumeContest">): Promise<Answer<"resumeContest">> {
    return this.client.withToken(() => this.#play(contest, newToken, (keys) => contests.resume(keyOf(token), keys)));
  }

  watchContest({ contest: code }: Request<"watchContest">): Promise<WithStandings> {
    const key = this.#contest?.code === code ? this.#contest.keyOf(this.client.socket) : null;
    return this.client.withCode(async () => {
      const contest = await this.#enter(code, key, contests.exists);
      return contest.ok ? withStandings(contest.value) : contest;
    });
  }

  standings({ contest: code }: Request<"standings">): Promise<Answer<"standings">> {
    return this.client.withCode(async () => {
      const contest = this.venues.contest(code);
      const found = await contest.decide(contests.exists);
      const standings = found.ok ? await contest.standings() : found;
      return standings.ok ? { ok: true, ...standings.value } : standings;
    });
  }

  async stroke(request: Request<"stroke">): Promise<Answer<"stroke">> {
    const entry = this.#entry();
    const card = entry ? await entry.card.stroke(this.client.socket, entry.key, request) : NOT_ENTERED;
    return card.ok ? { ok: true, play: playOf(card.value) } : card;
  }

  async finishedHoles(): Promise<Answer<"finishedHoles">> {
    const entry = this.#entry();
    if (!entry) return NOT_ENTERED;
    const card = await entry.card.load();
    return card.ok ? { ok: true, holes: finishedHolesOf(entry.contest.state.deals, card.value) } : card;
  }

  removeEntrant({ id }: Request<"removeEntrant">): Promise<WithStandings> {
    return this.#organise(contests.setRemoved(id, true));
  }

  restoreEntrant({ id }: Request<"restoreEntrant">): Promise<WithStandings> {
    return this.#organise(contests.setRemoved(id, false));
  }

  allowEntries({ open }: Request<"allowEntries">): Promise<WithStandings> {
    return this.#organise(contests.allowEntries(open));
  }

  closeContest(): Promise<WithStandings> {
    return this.#organise(contests.close);
  }

  /** The client has gone, or has gone to another contest. */
  depart(): void {
    this.#contest?.dismiss(this.client.socket);
    this.#contest = undefined;
  }

  #entry(): { contest: LiveContest; key: string; id: number; card: LiveCard } | undefined {
    const contest = this.#contest;
    const key = contest?.keyOf(this.client.socket);
    if (!contest || !key) return undefined;
    const entrant = entrantOf(contest.state, key);
    return entrant && { contest, key, id: entrant.id, card: contest.card(entrant.id) };
  }

  async #organise(decision: Decision): Promise<WithStandings> {
    const entry = this.#entry();
    if (!entry) return NOT_ENTERED;
    const outcome = await entry.contest.decide(contests.organiserOnly(entry.key, decision));
    return outcome.ok ? withStandings(entry.contest) : outcome;
  }

  async #enter(code: string, key: string | null, decision: Decision): Promise<Outcome<LiveContest>> {
    const contest = this.venues.contest(code);
    const outcome = await contest.decide(decision, { socket: this.client.socket, key });
    if (!outcome.ok) return outcome;
    if (this.#contest !== contest) this.depart();
    this.#contest = contest;
    return accept(contest);
  }

  async #play(code: string, token: string, decisionFor: (keys: Keys) => Decision): Promise<Answer<"enterContest">> {
    // With the code in it, the hash does not follow a browser from contest to contest.
    const keys = { key: keyOf(token), browser: keyOf(code + this.client.browser) };
    const entered = await this.#enter(code, keys.key, decisionFor(keys));
    const entry = this.#entry();
    if (!entered.ok || !entry) return entered.ok ? NOT_ENTERED : entered;
    const { contest, id, card } = entry;
    const [loaded, answer] = await Promise.all([card.load(), withStandings(contest)]);
    if (!loaded.ok) return loaded;
    if (!answer.ok) return answer;
    if (this.#entry()) card.sockets.set(this.client.socket, card.state.seq);
    return { ...answer, contest: code, token, id, play: playOf(card.state) };
  }
}

async function withStandings(contest: LiveContest): Promise<WithStandings> {
  const standings = await contest.standings();
  return standings.ok ? { ok: true, standings: standings.value } : standings;
}
