import { accept } from "../../cards/result.js";
import type { Standings } from "../../protocol/contest.js";
import type { PlayerSocket } from "../client.js";
import type { Outcome } from "../replica.js";
import { departureOf, holderOf, listRemoved } from "../roster.js";
import type { Labels } from "../store/log.js";
import { type Broadcaster, type Holder, Venue } from "../venue.js";
import {
  apply,
  type Change,
  CONTEST_REPORT,
  type Contest,
  closeIfDue,
  type Decision,
  exists,
  fieldOf,
  isClosed,
  NO_CONTEST,
  ORGANISER,
} from "./contest.js";
import { leaderboard } from "./leaderboard.js";
import { GAME, LiveScorecard } from "./live-scorecard.js";

/** The least time between two broadcasts of the standings, which in a full field change many times a second. */
const BROADCAST_GAP_MS = 1000;

/** A longer timer would overflow. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface ContestServices extends Holder, Broadcaster {
  /** How long results are kept. */
  readonly expiryMs: number;
}

interface Newcomer {
  readonly socket: PlayerSocket;
  readonly key: string | null;
  /** The code of the club that they are an organiser of. */
  readonly organises?: string;
}

/** A contest in memory: its scorecards, who is connected to it, and the standings that they are sent. */
export class LiveContest extends Venue<Contest, Change> {
  /** Each socket's key. An onlooker has none. */
  protected readonly connections = new Map<PlayerSocket, string | null>();
  /** The sockets of the organisers of the contest's club. */
  readonly #clubOrganisers = new WeakSet<PlayerSocket>();
  readonly #scorecards = new Map<number, LiveScorecard>();
  #shown = NO_CONTEST;
  #standings?: Standings;
  #broadcast?: NodeJS.Timeout;
  #broadcastAt = -Infinity;
  /** Set until the close has been announced. */
  #closing?: NodeJS.Timeout;

  /** Contests share the log with tables, but not their codes. */
  static nameOf(code: string): string {
    return `contest:${code}`;
  }

  constructor(
    readonly code: string,
    private readonly services: ContestServices,
  ) {
    super(LiveContest.nameOf(code), NO_CONTEST, services);
  }

  async exists(): Promise<boolean> {
    return (await this.decide(exists)).ok;
  }

  /** Makes the change that `decision` asks for. If it is not refused, `newcomer` is let in, or its role is changed. */
  decide(decision: Decision, newcomer?: Newcomer): Promise<Outcome<Contest>> {
    return this.run((contest) => decision(contest, Date.now()), newcomer && (() => this.#admit(newcomer)));
  }

  dismiss(socket: PlayerSocket): void {
    this.#unlink(socket);
    this.connections.delete(socket);
    void socket.leave(this.stream.room);
    this.settle();
  }

  /** The key that a socket holds, while it is an entrant's. */
  keyOf(socket: PlayerSocket): string | null {
    return this.connections.get(socket) ?? null;
  }

  /** A scorecard is read from the log by its first request. */
  scorecard(id: number): LiveScorecard {
    const scorecard = this.#scorecards.get(id) ?? new LiveScorecard(this, id, this.services);
    this.#scorecards.set(id, scorecard);
    if (this.closed) void scorecard.close();
    return scorecard;
  }

  /** Another server's strokes matter here only if they end a hole, or their entrant is here too. */
  protected override changed(part: number, seq: number, endsHole: boolean): void {
    super.changed(part, seq, endsHole);
    const scorecard = this.#scorecards.get(part);
    if (scorecard && (endsHole || scorecard.sockets.size > 0)) void scorecard.refresh(seq);
  }

  override missed(): void {
    super.missed();
    for (const scorecard of this.#scorecards.values()) void scorecard.refresh();
  }

  /**
   * The standings as anyone may see them. They say `closed` only once the log holds the close and a seal on every scorecard,
   * so they are final whatever another server has heard, and whatever its clock says.
   */
  async standings(): Promise<Outcome<Standings>> {
    if (!this.state.closeLogged && isClosed(this.state, Date.now())) {
      const closing = await this.decide(closeIfDue);
      if (!closing.ok) return closing;
    }
    const contest = this.state;
    const scorecards = await Promise.all(
      fieldOf(contest).map(({ id }) => this.scorecard(id).prepare(contest.closeLogged)),
    );
    const refusal = scorecards.find((scorecard) => !scorecard.ok);
    if (refusal) return refusal;
    // The close or a restored entrant may have come meanwhile, with scorecards that are not yet sealed.
    if (this.state.closeLogged && this.state !== contest) return this.standings();
    this.#standings ??= this.#rank();
    return accept(this.#standings);
  }

  /** The standings as this socket may see them. */
  async standingsFor(socket: PlayerSocket): Promise<Outcome<Standings>> {
    const standings = await this.standings();
    return standings.ok && this.#isOrganiser(socket) ? accept(this.#withRemoved(standings.value)) : standings;
  }

  standingsChanged(): void {
    this.#standings = undefined;
    if (this.closed) return;
    const wait = Math.max(this.#broadcastAt + BROADCAST_GAP_MS - performance.now(), 0);
    this.#broadcast ??= setTimeout(() => this.#sendStandings(), wait);
  }

  override async close(): Promise<void> {
    await Promise.all([super.close(), ...[...this.#scorecards.values()].map((scorecard) => scorecard.close())]);
  }

  protected apply(contest: Contest, change: Change): Contest {
    return apply(contest, change);
  }

  /** No row is dated before the close, so that a contest expires as if that were its last change. */
  protected labelsOf(after: Contest, { kind }: Change): Labels {
    const now = Date.now();
    // Until the close, its club does not need to hear of entrants.
    const isNews = after.club && (kind !== "entrant" || isClosed(after, now));
    const due = isNews ? [{ kind: CONTEST_REPORT, at: now }] : [];
    return { game: GAME, at: kind === "close" ? after.closes : Math.max(after.closes, now), due };
  }

  protected show(): void {
    const contest = this.state;
    if (contest === this.#shown) return;
    this.#shown = contest;
    for (const [socket, key] of this.connections) {
      if (key === null || holderOf(contest.roster, key)) continue;
      this.#admit({ socket, key: null });
      socket.emit("dismissed", { reason: departureOf(contest.roster, key)?.reason ?? "removed" });
    }
    this.standingsChanged();
  }

  /** Sends the standings once the closing time has passed, and until then keeps a timer for it. */
  protected attend(): void {
    const now = Date.now();
    const closed = isClosed(this.state, now);
    if (closed && this.#closing) this.standingsChanged();
    clearTimeout(this.#closing);
    const wait = Math.min(this.state.closes - now, LONGEST_TIMER_MS);
    this.#closing = closed ? undefined : setTimeout(() => this.attend(), wait);
  }

  protected override stop(): void {
    super.stop();
    clearTimeout(this.#closing);
    clearTimeout(this.#broadcast);
    for (const scorecard of this.#scorecards.values()) void scorecard.close();
  }

  #admit({ socket, key, organises }: Newcomer): void {
    if (organises && organises === this.state.club) this.#clubOrganisers.add(socket);
    else this.#clubOrganisers.delete(socket);
    this.#unlink(socket);
    this.connections.set(socket, key);
    // The organiser is sent more than the broadcast has.
    void (this.#isOrganiser(socket) ? socket.leave(this.stream.room) : socket.join(this.stream.room));
  }

  #isOrganiser(socket: PlayerSocket): boolean {
    const key = this.keyOf(socket);
    return this.#clubOrganisers.has(socket) || (key !== null && holderOf(this.state.roster, key)?.id === ORGANISER);
  }

  #withRemoved(standings: Standings): Standings {
    return { ...standings, removed: listRemoved(this.state.roster, ({ id }) => id) };
  }

  #unlink(socket: PlayerSocket): void {
    if (this.keyOf(socket)) for (const scorecard of this.#scorecards.values()) scorecard.sockets.delete(socket);
  }

  #rank(): Standings {
    const { title, club, deals, opened, closes, due, closeLogged: closed, entriesOpen } = this.state;
    const rows = fieldOf(this.state).map(({ id, name, face, member }) => {
      const { state, damaged } = this.scorecard(id);
      return { id, name, face, member, scores: state.scores, damaged: damaged || undefined };
    });
    return {
      contest: this.code,
      title,
      club: club ? true : undefined,
      rules: deals[0].rules,
      holes: deals.length,
      opened,
      closes,
      due,
      closed,
      entriesOpen: entriesOpen && !closed,
      keptUntil: closes + this.services.expiryMs,
      organiser: ORGANISER,
      entrants: leaderboard(rows, closed),
    };
  }

  async #sendStandings(): Promise<void> {
    this.#broadcast = undefined;
    if (this.connections.size === 0) return;
    this.#broadcastAt = performance.now();
    const standings = await this.standings();
    if (!standings.ok) return void this.standingsChanged();
    this.services.audience(this.stream.room).emit("standings", standings.value);
    for (const socket of this.connections.keys()) {
      if (this.#isOrganiser(socket)) socket.emit("standings", this.#withRemoved(standings.value));
    }
  }
}
