import { accept } from "../../cards/result.js";
import type { Standings } from "../../protocol/contest.js";
import type { Request } from "../../protocol/messages.js";
import type { PlayerSocket } from "../client.js";
import { type Holder, type Outcome, Replica, type Store, Venue } from "../replica.js";
import type { Labels } from "../store/log.js";
import { apply as applyStroke, type Card, newCard, playOf, type Stroke, stroke } from "./card.js";
import {
  apply,
  type Change,
  CLOSED,
  type Contest,
  type Decision,
  entrantOf,
  exists,
  fieldOf,
  isClosed,
  lossOf,
  NO_CONTEST,
  NOT_ENTERED,
  ORGANISER,
} from "./contest.js";
import { leaderboard } from "./leaderboard.js";

/** As the log names it. */
const GAME = "golf";

/** The least time between two broadcasts of the standings, which in a full field change many times a second. */
const BROADCAST_GAP_MS = 1000;

/** A longer timer would overflow. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Contests share the log with tables, but not their codes. */
export const contestRoom = (code: string): string => `contest:${code}`;

export interface ContestServices extends Holder {
  /** How long results are kept. */
  readonly expiryMs: number;
  /** Sends to all the sockets that have joined this Socket.IO room. */
  broadcast(room: string, standings: Standings): void;
}

/** An entrant's card in memory. It has its own queue and its own part of the log, so no entrant waits on another. */
export class LiveCard extends Replica<Card, Stroke> {
  /** This entrant's sockets on this server, and the `seq` that each knows. */
  readonly sockets = new Map<PlayerSocket, number>();
  #scores = this.state.scores;

  constructor(
    private readonly contest: LiveContest,
    id: number,
    store: Store,
  ) {
    super({ room: contest.stream.room, part: id }, newCard(contest.state.deals), store);
  }

  /** The socket that asks has its answer, and so is sent no event. */
  stroke(socket: PlayerSocket, key: string, request: Request<"stroke">): Promise<Outcome<Card>> {
    return this.run(
      (card) => {
        const contest = this.contest.state;
        if (!entrantOf(contest, key)) return NOT_ENTERED;
        return isClosed(contest, Date.now()) ? CLOSED : stroke(contest.deals, card, request);
      },
      () => this.sockets.has(socket) && this.sockets.set(socket, this.state.seq),
    );
  }

  protected apply(card: Card, change: Stroke): Card {
    return applyStroke(this.contest.state.deals, card, change);
  }

  protected labelsOf(_: Card, { checkpoint }: Stroke): Labels {
    return { game: GAME, checkpoint: checkpoint?.scores.length };
  }

  protected show(): void {
    const card = this.state;
    for (const [socket, told] of this.sockets) {
      if (told !== card.seq) socket.emit("play", playOf(card));
      this.sockets.set(socket, card.seq);
    }
    if (card.scores !== this.#scores) this.contest.standingsChanged();
    this.#scores = card.scores;
  }

  protected settle(): void {}

  protected abandon(): void {
    this.contest.abandon();
  }
}

/** A contest in memory: its cards, who is connected to it, and the standings that they are sent. */
export class LiveContest extends Venue<Contest, Change> {
  /** Each socket's key. An onlooker has none. */
  protected readonly connections = new Map<PlayerSocket, string | null>();
  readonly #cards = new Map<number, LiveCard>();
  #shown = NO_CONTEST;
  #standings?: Standings;
  #broadcast?: NodeJS.Timeout;
  #broadcastAt = -Infinity;
  /** Set until the close has been announced. */
  #closing?: NodeJS.Timeout;

  constructor(
    readonly code: string,
    private readonly services: ContestServices,
  ) {
    super(contestRoom(code), NO_CONTEST, services);
  }

  async exists(): Promise<boolean> {
    return (await this.decide(exists)).ok;
  }

  /** Makes the change that `decision` asks for. If it is not refused, `newcomer` is let in, or changes its part. */
  decide(decision: Decision, newcomer?: { socket: PlayerSocket; key: string | null }): Promise<Outcome<Contest>> {
    return this.run(
      (contest) => decision(contest, Date.now()),
      newcomer && (() => this.#admit(newcomer.socket, newcomer.key)),
    );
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
  cardChanged(id: number, seq: number, endsHole: boolean): void {
    const card = this.#cards.get(id);
    if (card && (endsHole || card.sockets.size > 0)) void card.refresh(seq);
  }

  refreshAll(): void {
    for (const replica of [this, ...this.#cards.values()]) void replica.refresh();
  }

  /** Reads any cards that have not been read yet. */
  async standings(): Promise<Outcome<Standings>> {
    const unread = fieldOf(this.state).flatMap(({ id }) => (this.card(id).loaded ? [] : [this.card(id)]));
    const refusal = (await Promise.all(unread.map((card) => card.load()))).find(({ ok }) => !ok);
    if (refusal?.ok === false) return refusal;
    const closed = isClosed(this.state, Date.now());
    if (this.#standings?.closed !== closed) this.#standings = this.#rank(closed);
    return accept(this.#standings);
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

  /** The first row is dated by the close, so that a contest expires as if that were its last change. */
  protected labelsOf({ closes }: Contest, { kind }: Change): Labels {
    return { game: GAME, at: kind === "open" ? closes : undefined };
  }

  protected show(): void {
    const contest = this.state;
    if (contest === this.#shown) return;
    this.#shown = contest;
    for (const [socket, key] of this.connections) {
      if (key === null || entrantOf(contest, key)) continue;
      this.#admit(socket, null);
      socket.emit("dismissed", { reason: lossOf(contest, key) ?? "removed" });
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

  #admit(socket: PlayerSocket, key: string | null): void {
    this.#unlink(socket);
    this.connections.set(socket, key);
    void socket.join(this.stream.room);
  }

  #unlink(socket: PlayerSocket): void {
    if (this.keyOf(socket)) for (const card of this.#cards.values()) card.sockets.delete(socket);
  }

  #rank(closed: boolean): Standings {
    const { title, deals, opened, closes, due, entriesOpen } = this.state;
    const rows = fieldOf(this.state).map(({ id, name, face }) => ({
      id,
      name,
      face,
      scores: this.card(id).state.scores,
    }));
    return {
      contest: this.code,
      title,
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
    if (standings.ok) this.services.broadcast(this.stream.room, standings.value);
    else this.standingsChanged();
  }
}
