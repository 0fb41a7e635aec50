import { accept, refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import type { Entry } from "../../protocol/contest.js";
import type { Answer, ContestRequestName, Refused, Request } from "../../protocol/messages.js";
import type { Handlers } from "../client.js";
import { isGone, isOrganiser } from "../club/club.js";
import { NOT_MEMBER } from "../club/decision.js";
import { LiveClub } from "../club/live-club.js";
import type { Outcome } from "../replica.js";
import { holderOf } from "../roster.js";
import { keyOf } from "../secrets.js";
import { Session } from "../session.js";
import { refereed } from "./club.js";
import * as contests from "./contest.js";
import { asEntrant, type Decision, type EntrantDecision, NOT_ENTERED, organiserOnly } from "./contest.js";
import { LiveContest } from "./live-contest.js";
import type { LiveScorecard } from "./live-scorecard.js";
import { finishedHolesOf, playOf } from "./scorecard.js";

type WithStandings = Answer<"closeContest">;

/** The contest that one client is in, and its answer to each request there. */
export class ContestSession
  extends Session<LiveContest, Decision, Entry & { readonly ok: true }>
  implements Handlers<ContestRequestName>
{
  async openContest(request: Request<"openContest">): Promise<Answer<"openContest">> {
    if (request.club && !this.client.memberIn(request.club)) return NOT_MEMBER;
    return this.openVenue((keys) => contests.open(request, keys, this.client.affiliation));
  }

  enterContest(request: Request<"enterContest">): Promise<Answer<"enterContest">> {
    return this.enterVenue(request.contest, request.newToken, (keys) =>
      contests.enter(request, keys, this.client.affiliation),
    );
  }

  resumeContest(request: Request<"resumeContest">): Promise<Answer<"resumeContest">> {
    return this.resumePlace(request.contest, request, contests.resume);
  }

  watchContest({ contest: code }: Request<"watchContest">): Promise<Answer<"watchContest">> {
    return this.client.withCode(async () => {
      const contest = await this.#follow(code, this.#keyIn(code), contests.exists);
      const answer = contest.ok ? await this.#withStandings(contest.value) : contest;
      return answer.ok ? { ...answer, now: Date.now() } : answer;
    });
  }

  standings({ contest: code }: Request<"standings">): Promise<Answer<"standings">> {
    return this.client.withCode(async () => {
      const contest = this.venues.get(LiveContest, code);
      const found = await contest.decide(contests.exists);
      const standings = found.ok ? await contest.standings() : found;
      return standings.ok ? { ok: true, ...standings.value } : standings;
    });
  }

  async stroke(request: Request<"stroke">): Promise<Answer<"stroke">> {
    const entry = this.#entry();
    const scorecard = entry ? await entry.scorecard.stroke(this.client.socket, entry.key, request) : NOT_ENTERED;
    return scorecard.ok ? { ok: true, play: playOf(scorecard.value) } : scorecard;
  }

  async finishedHoles(): Promise<Answer<"finishedHoles">> {
    const entry = this.#entry();
    if (!entry) return NOT_ENTERED;
    const scorecard = await entry.scorecard.read();
    return scorecard.ok ? { ok: true, holes: finishedHolesOf(entry.contest.state.deals, scorecard.value) } : scorecard;
  }

  setEntrantName({ name }: Request<"setEntrantName">): Promise<WithStandings> {
    return this.#ask(contests.setName(name));
  }

  removeEntrant({ id }: Request<"removeEntrant">): Promise<WithStandings> {
    return this.#organise(contests.setRemoved(id, true, this.#entry()?.id));
  }

  restoreEntrant({ id }: Request<"restoreEntrant">): Promise<WithStandings> {
    return this.#organise(contests.setRemoved(id, false, this.#entry()?.id));
  }

  configureContest(request: Request<"configureContest">): Promise<WithStandings> {
    // Only the contest's own organiser chooses whether they play.
    const plays = this.#entry()?.id === contests.ORGANISER ? request.plays : undefined;
    return this.#organise(contests.configure({ ...request, plays }));
  }

  allowEntries({ open }: Request<"allowEntries">): Promise<WithStandings> {
    return this.#organise(contests.allowEntries(open));
  }

  closeContest(): Promise<WithStandings> {
    return this.#organise(contests.close);
  }

  protected conflict(code: string, token: string): Refused | undefined {
    const key = this.#keyIn(code);
    return key && key !== keyOf(token)
      ? refuse("already-entered", sentence("You have already entered this contest."))
      : undefined;
  }

  protected async claim(code: string, token: string, decision: Decision): Promise<Answer<"enterContest">> {
    const entered = await this.#follow(code, keyOf(token), decision);
    const entry = this.#entry();
    if (!entered.ok || !entry) return entered.ok ? NOT_ENTERED : entered;
    const { contest, id, scorecard } = entry;
    const [loaded, answer] = await Promise.all([scorecard.read(), this.#withStandings(contest)]);
    if (!loaded.ok) return loaded;
    if (!answer.ok) return answer;
    if (this.#entry()) scorecard.follow(this.client.socket);
    return { ...answer, contest: code, token, id, play: playOf(scorecard.state), now: Date.now() };
  }

  #keyIn(code: string): string | null {
    return this.venue?.code === code ? this.venue.keyOf(this.client.socket) : null;
  }

  #entry(): { contest: LiveContest; key: string; id: number; scorecard: LiveScorecard } | undefined {
    const contest = this.venue;
    const key = contest?.keyOf(this.client.socket);
    if (!contest || !key) return undefined;
    const entrant = holderOf(contest.state.roster, key);
    return entrant && { contest, key, id: entrant.id, scorecard: contest.scorecard(entrant.id) };
  }

  async #ask(decision: EntrantDecision): Promise<WithStandings> {
    const entry = this.#entry();
    return entry ? this.#decide(entry.contest, asEntrant(entry.key, decision)) : NOT_ENTERED;
  }

  async #organise(decision: Decision): Promise<WithStandings> {
    const contest = this.venue;
    const code = contest?.state.club;
    if (!contest || !code) return this.#ask(organiserOnly(decision));
    const club = await this.venues.get(LiveClub, code).load();
    if (!club.ok) return club;
    if (isGone(club.value)) return this.#ask(organiserOnly(decision));
    return isOrganiser(club.value, this.client.memberIn(code)?.id)
      ? this.#decide(contest, decision)
      : this.#ask(organiserOnly(refereed(decision)));
  }

  async #decide(contest: LiveContest, decision: Decision): Promise<WithStandings> {
    const outcome = await contest.decide(decision);
    return outcome.ok ? this.#withStandings(contest) : outcome;
  }

  async #follow(code: string, key: string | null, decision: Decision): Promise<Outcome<LiveContest>> {
    const contest = this.venues.get(LiveContest, code);
    const { socket, club } = this.client;
    const organises = club?.memberAt(socket)?.organiser && club.code;
    const outcome = await contest.decide(decision, { socket, key, organises });
    if (!outcome.ok) return outcome;
    this.arriveAt(contest);
    return accept(contest);
  }

  async #withStandings(contest: LiveContest): Promise<WithStandings> {
    const standings = await contest.standingsFor(this.client.socket);
    return standings.ok ? { ok: true, standings: standings.value } : standings;
  }
}
