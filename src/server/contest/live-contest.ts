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
import { GAME, LiveCard } from "./live-card.js";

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

/** A contest in memory: its cards, who is connected to it, and the standings that they are sent. */
export class LiveContest extends Venue<Contest, Change> {
  /** Each socket's key. An onlooker has none. */
  protected readonly connections = new Map<PlayerSocket, string | null>();
  /** The sockets of the organisers of the contest's club. */
  readonly #clubOrganisers = new WeakSet<PlayerSocket>();
  readonly #cards = new Map<number, LiveCard>();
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

  /** Makes the change that `decision` asks for. If it is not refused, `newcomer` is let in, or changes its part. */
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

  /** A card is read from the log by its first request. */
  card(id: number): LiveCard {
    const card = this.#cards.get(id) ?? new LiveCard(this, id, this.services);
    this.#cards.set(id, card);
    if (this.closed) void card.close();
    return card;
  }

  /** Another server's strokes matter here only if they end a hole, or their entrant is here too. */
  protected override changed(part: number, seq: number, endsHole: boolean): void {
    super.changed(part, seq, endsHole);
    const card = this.#cards.get(part);
    if (card && (endsHole || card.sockets.size > 0)) void card.refresh(seq);
  }

  override missed(): void {
    super.missed();
    for (const card of this.#cards.values()) void card.refresh();
  }

  /**
   * The standings as anyone may see them. They say `closed` only once the log holds the close and a seal on every card,
   * so they are final whatever another server has heard, and whatever its clock says.
   */
  async standings(): Promise<Outcome<Standings>> {
    if (!this.state.closeLogged && isClosed(this.state, Date.now())) {
      const closing = await this.decide(closeIfDue);
      if (!closing.ok) return closing;
    }
    const contest = this.state;
    const cards = await Promise.all(fieldOf(contest).map(({ id }) => this.card(id).prepare(contest.closeLogged)));
    const refusal = cards.find((card) => !card.ok);
    if (refusal) return refusal;
    // The close or a restored entrant may have come meanwhile, with cards that are not yet sealed.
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
    await Promise.all([super.close(), ...[...this.#cards.values()].map((card) => card.close())]);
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

  /** Announces the close, whether its timer or a request is the first to find it past. */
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
    for (const card of this.#cards.values()) void card.close();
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
    if (this.keyOf(socket)) for (const card of this.#cards.values()) card.sockets.delete(socket);
  }

  #rank(): Standings {
    const { title, club, deals, opened, closes, due, closeLogged: closed, entriesOpen } = this.state;
    const rows = fieldOf(this.state).map(({ id, name, face, member }) => {
      const { state, damaged } = this.card(id);
      return { id, name, face, member, scores: state.scores, damaged: damaged || undefined };
    });
    return {
      contest: this.code,
      title,
      club,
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
