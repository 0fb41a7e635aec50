import { accept, refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import { GAMES } from "../../games.js";
import type { Membership } from "../../protocol/club.js";
import { RECOVERY_DAYS } from "../../protocol/limits.js";
import type { Answer, ClubRequestName, Refused, Request } from "../../protocol/messages.js";
import type { Client, Handlers } from "../client.js";
import { DAY_MS } from "../contest/contest.js";
import { LiveContest } from "../contest/live-contest.js";
import type { Push } from "../push/push.js";
import type { Outcome } from "../replica.js";
import { LiveRoom } from "../room/live-room.js";
import { settingsFor } from "../room/playing.js";
import { NO_ROOM } from "../room/room.js";
import { holderOf } from "../roster.js";
import { keyOf, newToken } from "../secrets.js";
import { Session } from "../session.js";
import type { Venues } from "../venues.js";
import { type Club, isGone, type Member } from "./club.js";
import { asMember, type Decision, look, type MemberDecision, NOT_MEMBER, organiserOnly, set } from "./decision.js";
import * as evenings from "./evening.js";
import { LiveClub, type Visitor } from "./live-club.js";
import * as members from "./members.js";
import { latestResults, screenOf } from "./page.js";
import { headToHead } from "./points.js";
import * as rounds from "./rounds.js";
import * as seasons from "./season.js";
import { setWeekly } from "./weekly.js";

const RESULTS_A_PAGE = 200;
const SEASONS_A_PAGE = 10;

type Done = Answer<"checkIn">;

interface Place {
  readonly live: LiveClub;
  readonly club: Club;
  readonly member: Member;
}

/** The club that one client is in, and its answer to each request there. */
export class ClubSession
  extends Session<LiveClub, Decision, Membership & { readonly ok: true }>
  implements Handlers<ClubRequestName>
{
  constructor(
    client: Client,
    venues: Venues,
    private readonly push: Push,
  ) {
    super(client, venues);
  }

  openClub(request: Request<"openClub">): Promise<Answer<"openClub">> {
    return this.openVenue((keys) => members.open(request, { ...keys, program: this.client.program }));
  }

  peekClub({ club: code }: Request<"peekClub">): Promise<Answer<"peekClub">> {
    return this.client.withCode(async () => {
      const club = await this.venues.get(LiveClub, code).decide(look);
      return club.ok ? { ok: true, title: club.value.title, open: club.value.open } : club;
    });
  }

  /** With no member's token, every code gets the same answer. So this is no way to guess codes. */
  async findClub({ code, tokens }: Request<"findClub">): Promise<Answer<"findClub">> {
    const { venues } = this;
    const [table, contest] = await Promise.all([
      venues.get(LiveRoom, code).load(),
      venues.get(LiveContest, code).load(),
    ]);
    if (!table.ok) return table;
    if (!contest.ok) return contest;
    const club = table.value.settings.club ?? contest.value.club;
    if (!club) return { ok: true, club: null };
    const found = await venues.get(LiveClub, club).load();
    if (!found.ok) return found;
    const isMember = !isGone(found.value) && tokens.some((token) => holderOf(found.value.roster, keyOf(token)));
    return { ok: true, club: isMember ? club : null };
  }

  joinClub(request: Request<"joinClub">): Promise<Answer<"joinClub">> {
    const { program } = this.client;
    return this.enterVenue(request.club, request.newToken, (keys) => members.join(request, { ...keys, program }));
  }

  async resumeClub(request: Request<"resumeClub">): Promise<Answer<"resumeClub">> {
    const answer = await this.resumePlace(request.club, request, members.resume);
    const live = this.venue;
    if (!answer.ok || !live) return answer;
    if (request.newToken) await this.#dropOldSubscriptions(live);
    await Promise.all([rounds.updateSeat(this.venues, live.state, answer.id), live.noteVisit()]);
    return { ...answer, page: live.page() };
  }

  watchClub({ club: code, token }: Request<"watchClub">): Promise<Answer<"watchClub">> {
    const key = keyOf(token);
    return this.client.withToken(async () => {
      const live = await this.#enter(code, members.watch(key), { key, isScreen: true });
      return live.ok ? { ok: true, screen: screenOf(live.value.page()) } : live;
    });
  }

  leaveClub(): Promise<Done> {
    return this.#endMembership(members.leave);
  }

  editMember(request: Request<"editMember">): Promise<Done> {
    return this.#ask(members.edit(request));
  }

  subscribeClub({ subscription, language }: Request<"subscribeClub">): Promise<Done> {
    return this.#then(look, async ({ live, member }) => {
      const place = { room: live.stream.room, holder: member.key };
      const { origin } = this.client.socket.handshake.headers;
      const subscribed = await this.push.subscribe(place, subscription, language, origin);
      return subscribed.ok ? { ok: true } : subscribed;
    });
  }

  unsubscribeClub({ endpoint }: Request<"unsubscribeClub">): Promise<Done> {
    return this.#then(look, async ({ live, member }) => {
      await this.push.unsubscribe({ room: live.stream.room, holder: member.key }, endpoint);
      return { ok: true };
    });
  }

  season({ game, season }: Request<"season">): Promise<Answer<"season">> {
    return this.#read(season, ({ club }) => ({ members: seasons.standingsOf(club, game) }));
  }

  headToHead({ game, season, id }: Request<"headToHead">): Promise<Answer<"headToHead">> {
    return this.#read(season, ({ club, member }) => ({
      records: headToHead(seasons.resultsIn(club, game), id ?? member.id),
    }));
  }

  results({ season, before }: Request<"results">): Promise<Answer<"results">> {
    return this.#read(season, ({ club }) => {
      const results = latestResults(club, RESULTS_A_PAGE + 1, before);
      return { results: results.slice(0, RESULTS_A_PAGE), more: results.length > RESULTS_A_PAGE };
    });
  }

  pastSeasons({ before = Infinity }: Request<"pastSeasons">): Promise<Answer<"pastSeasons">> {
    return this.#then(look, async ({ live, club }): Promise<Answer<"pastSeasons">> => {
      const latest = Math.min(before, club.season.number) - 1;
      const numbers = Array.from({ length: Math.min(latest, SEASONS_A_PAGE) }, (_, i) => latest - i);
      const refusal = await this.client.limits.tableReads.take(this.client.address, numbers.length);
      return refusal ?? { ok: true, seasons: await Promise.all(numbers.map((number) => live.pastSeason(number))) };
    });
  }

  checkIn({ id }: Request<"checkIn">): Promise<Done> {
    return this.#ask(evenings.attend("in", id));
  }

  checkOut({ id }: Request<"checkOut">): Promise<Done> {
    return this.#ask(evenings.attend("out", id));
  }

  sitOut({ id }: Request<"sitOut">): Promise<Done> {
    return this.#ask(evenings.attend("sitting-out", id));
  }

  configureClub({ title, open }: Request<"configureClub">): Promise<Done> {
    return this.#ask(organiserOnly((club) => set(club, { title: title ?? club.title, open: open ?? club.open })));
  }

  setOrganiser(request: Request<"setOrganiser">): Promise<Done> {
    return this.#ask(organiserOnly(members.setOrganiser(request)));
  }

  removeMember({ id }: Request<"removeMember">): Promise<Done> {
    return this.#endMembership(organiserOnly(members.setRemoved(id, true)), id);
  }

  restoreMember({ id }: Request<"restoreMember">): Promise<Done> {
    return this.#ask(organiserOnly(members.setRemoved(id, false)));
  }

  recoverMember({ id }: Request<"recoverMember">): Promise<Answer<"recoverMember">> {
    const [token, expires] = [newToken(), Date.now() + RECOVERY_DAYS * DAY_MS];
    const offer = organiserOnly(members.offerRecovery(id, keyOf(token), expires));
    return this.#then(offer, () => ({ ok: true, token, expires }));
  }

  deleteClub(): Promise<Done> {
    return this.#ask(organiserOnly((club) => set(club, { deleted: true })));
  }

  openScreen(): Promise<Answer<"openScreen">> {
    const token = newToken();
    return this.#then(organiserOnly(members.openScreen(keyOf(token))), () => ({ ok: true, token }));
  }

  closeScreens(): Promise<Done> {
    return this.#ask(organiserOnly((club) => set(club, { screens: [] })));
  }

  strikeResult(request: Request<"strikeResult">): Promise<Done> {
    return this.#ask(organiserOnly(seasons.strike(request)));
  }

  enterResult(request: Request<"enterResult">): Promise<Done> {
    return this.#ask(organiserOnly(seasons.enterResult(request)));
  }

  endSeason({ season }: Request<"endSeason">): Promise<Done> {
    return this.#ask(organiserOnly(seasons.endSeason(season)));
  }

  setWeekly(request: Request<"setWeekly">): Promise<Done> {
    return this.#ask(organiserOnly(setWeekly(request)));
  }

  async openEvening({ game, rules, holes = GAMES[game].holes.usual }: Request<"openEvening">): Promise<Done> {
    const settings = settingsFor("openEvening", NO_ROOM.settings, { game, rules, holes });
    return settings.ok ? this.#ask(organiserOnly(evenings.openEvening(settings.value))) : settings;
  }

  nextRound(request: Request<"nextRound">): Promise<Answer<"nextRound">> {
    return this.#then(organiserOnly(look), async ({ live }) => {
      // However many tables it has, a round counts as one against the address's limit.
      const tables = await this.client.withNewTable(() => rounds.nextRound(this.venues, live, request));
      return tables.ok ? { ok: true, tables: tables.value } : tables;
    });
  }

  playFor(request: Request<"playFor">): Promise<Done> {
    return this.#then(organiserOnly(look), async ({ club }) => {
      const covered = await rounds.playFor(this.venues, club, request);
      return covered.ok ? { ok: true } : covered;
    });
  }

  endEvening(): Promise<Done> {
    return this.#ask(organiserOnly(evenings.endEvening));
  }

  protected conflict(code: string, token: string): Refused | undefined {
    const member = this.client.memberIn(code);
    return member && member.key !== keyOf(token)
      ? refuse("already-member", sentence("You are already a member of this club."))
      : undefined;
  }

  protected async claim(code: string, token: string, decision: Decision): Promise<Answer<"joinClub">> {
    const live = await this.#enter(code, decision, { key: keyOf(token) });
    if (!live.ok) return live;
    const member = this.client.memberIn(code);
    return member
      ? { ok: true, club: code, token, id: member.id, page: live.value.page(), now: Date.now() }
      : NOT_MEMBER;
  }

  async #enter(code: string, decision: Decision, visitor: Omit<Visitor, "socket">): Promise<Outcome<LiveClub>> {
    const live = this.venues.get(LiveClub, code);
    const outcome = await live.decide(decision, { ...visitor, socket: this.client.socket });
    if (!outcome.ok) return outcome;
    this.arriveAt(live);
    this.client.club = live;
    return accept(live);
  }

  /** Carries out a member's decision, and then answers. The asker has heard of any change before the answer comes. */
  async #then<Reply extends { readonly ok: true }>(
    decide: MemberDecision,
    answer: (place: Place) => Reply | Promise<Reply | Refused>,
  ): Promise<Reply | Refused> {
    const live = this.venue;
    const member = live?.memberAt(this.client.socket);
    if (!live || !member) return NOT_MEMBER;
    const before = live.state;
    const outcome = await live.decide(asMember(member.key, decide));
    if (!outcome.ok) return outcome;
    const reply = await answer({ live, club: outcome.value, member });
    if (live.state !== before) live.tellNow(this.client.socket);
    return reply;
  }

  #ask(decide: MemberDecision): Promise<Done> {
    return this.#then(decide, () => ({ ok: true }));
  }

  /** Answers from the club as it is, or as it was at the end of a past season. */
  #read<Body extends object>(
    season: number | undefined,
    answer: (place: Place) => Body,
  ): Promise<(Body & { readonly ok: true }) | Refused> {
    return this.#then(look, async (place) => {
      const present = place.club.season.number;
      if (season === undefined || season === present) return { ok: true as const, ...answer(place) };
      if (season > present) return seasons.NO_SEASON;
      const past = await place.live.seasonEnd(season, () => this.client.limits.pastMatches.take(this.client.address));
      return past.ok ? { ok: true as const, ...answer({ ...place, club: past.value }) } : past;
    });
  }

  #endMembership(decide: MemberDecision, id?: number): Promise<Done> {
    return this.#then(decide, async ({ live, club, member }) => {
      await Promise.all([rounds.updateSeat(this.venues, club, id ?? member.id), this.#dropOldSubscriptions(live)]);
      return { ok: true };
    });
  }

  #dropOldSubscriptions({ stream, state }: LiveClub): Promise<void> {
    const keys = state.roster.members.map(({ key }) => key);
    return this.push.keepOnly(stream.room, keys);
  }
}
