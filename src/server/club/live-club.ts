import { isDeepStrictEqual } from "node:util";
import { accept } from "../../cards/result.js";
import type { ClubPage, PastSeason, TableProgress } from "../../protocol/club.js";
import type { Refused } from "../../protocol/messages.js";
import type { Loss } from "../../protocol/table.js";
import type { PlayerSocket } from "../client.js";
import { DAY_MS } from "../contest/contest.js";
import type { Outcome } from "../replica.js";
import { progressOf } from "../room/evening.js";
import type { LiveRoom } from "../room/live-room.js";
import { departureOf, holderOf } from "../roster.js";
import type { Labels } from "../store/log.js";
import { type Broadcaster, type Holder, Venue } from "../venue.js";
import { apply, type Change, type Club, isGone, type Listing, listingOf, type Member, NO_CLUB } from "./club.js";
import { type Decision, look, NO_SUCH_CLUB } from "./decision.js";
import { workFor } from "./due.js";
import { runningEvening, unfinishedTables } from "./evening.js";
import { isScreen } from "./members.js";
import { pageOf, screenOf } from "./page.js";
import { readSeasonEnd, readSeasonStart } from "./season.js";

/** The time between two broadcasts grows with the audience, so a family hears at once and a full hall each second. */
const GAP_MS_A_CONNECTION = 5;
const LONGEST_GAP_MS = 1000;

const PROGRESS_MS = 1000;

/** How long a page is reused while the club does not change. */
const PAGE_MS = 60_000;

export interface ClubServices extends Holder, Broadcaster {
  /** How long a table or a contest is kept. */
  readonly expiryMs: number;
  table(code: string): LiveRoom;
}

/** A member, or a big screen. */
export interface Visitor {
  readonly socket: PlayerSocket;
  readonly key: string;
  readonly isScreen?: true;
}

interface Connection extends Visitor {
  /** The JSON of the last `progress` that it was sent. */
  progress?: string;
}

/** A club in memory: who is connected to it, and the page that they are sent. */
export class LiveClub extends Venue<Club, Change> {
  protected readonly connections = new Map<PlayerSocket, Connection>();
  #shown = NO_CLUB;
  #page?: ClubPage;
  /** What the page was made from. It changes with time too, but slowly. */
  #pageSource?: { readonly club: Club; readonly at: number };
  /** The fields of the page that have changed since the last broadcast. */
  #news: Partial<ClubPage> = {};
  #broadcast?: NodeJS.Timeout;
  #broadcastAt = -Infinity;
  #progress?: NodeJS.Timeout;
  #pastSeason?: Club;

  static nameOf(code: string): string {
    return `club:${code}`;
  }

  constructor(
    readonly code: string,
    private readonly services: ClubServices,
  ) {
    super(LiveClub.nameOf(code), NO_CLUB, services);
  }

  async exists(): Promise<boolean> {
    return (await this.decide(look)).ok;
  }

  /** Makes the change that `decision` asks for, if there is such a club. Unless it is refused, `newcomer` is let in. */
  decide(decision: Decision, newcomer?: Visitor): Promise<Outcome<Club>> {
    return this.run(
      (club) => {
        const ruling = decision(club, Date.now());
        const opens = club.seq === 0 && ruling.ok && ruling.value?.kind === "season";
        return isGone(club) && !opens ? NO_SUCH_CLUB : ruling;
      },
      newcomer && (() => this.#admit(newcomer)),
    );
  }

  dismiss(socket: PlayerSocket): void {
    this.#drop(socket);
    this.settle();
  }

  memberAt(socket: PlayerSocket): Member | undefined {
    const connection = this.connections.get(socket);
    return connection && holderOf(this.state.roster, connection.key);
  }

  /** The page as it is now. What has changed in it is noted for the next broadcast. */
  page(): ClubPage {
    const [before, source, now] = [this.#page, this.#pageSource, Date.now()];
    if (before && source?.club === this.state && now < source.at + PAGE_MS) return before;
    const page = pageOf(this.state, now);
    this.#pageSource = { club: this.state, at: now };
    const changed = Object.entries(page).filter(
      ([field, value]) => before && !isDeepStrictEqual(value, before[field as keyof ClubPage]),
    );
    this.#news = { ...this.#news, ...Object.fromEntries(changed) };
    this.#page = page;
    return page;
  }

  /** Tells a member who has changed something, ahead of the rest. */
  tellNow(socket: PlayerSocket): void {
    if (this.memberAt(socket) && this.#hasNews()) socket.emit("club", this.#news);
  }

  /** Notes, once a day, that the club is in use. It then forgets the tables and contests that have expired. */
  async noteVisit(): Promise<void> {
    const { log, expiryMs } = this.services;
    const at = Date.now();
    if (at < this.state.visited + DAY_MS) return;
    const opened = this.state.evening?.opened ?? at;
    const unfinished = unfinishedTables(this.state).map(({ room }) => ({ name: room, at: opened }));
    const expired: string[] = [];
    for (const { name, at: heard } of [...this.state.listings, ...unfinished]) {
      if (at > heard + expiryMs && !(await log.has(name))) expired.push(name);
    }
    await this.decide(({ visited }) => accept(at < visited + DAY_MS ? null : { kind: "visit", at, expired }));
  }

  /** A page asks for several things of one past season, so the latest is kept. Reading another needs `allowance`. */
  async seasonEnd(number: number, allowance: () => Promise<Refused | undefined>): Promise<Outcome<Club>> {
    if (this.#pastSeason?.season.number === number) return accept(this.#pastSeason);
    const refusal = await allowance();
    if (refusal) return refusal;
    this.#pastSeason = await readSeasonEnd(this.services.log, this.stream, number);
    return accept(this.#pastSeason);
  }

  async pastSeason(number: number): Promise<PastSeason> {
    return (await readSeasonStart(this.services.log, this.stream, number + 1)).season.previous as PastSeason;
  }

  /** A listing that was left behind when a season ended. This reads whole seasons, so it is for rare cases. */
  async pastListing(name: string): Promise<Listing | undefined> {
    for (let number = this.state.season.number - 1; number > 0; number--) {
      const listing = listingOf(await readSeasonEnd(this.services.log, this.stream, number), name);
      if (listing) return listing;
    }
    return undefined;
  }

  protected apply(club: Club, change: Change): Club {
    return apply(club, change);
  }

  protected labelsOf(after: Club, change: Change): Labels {
    const checkpoint = change.kind === "season" ? after.season.number : undefined;
    return { game: "club", checkpoint, due: workFor(this.code, after, change, Date.now()) };
  }

  protected show(): void {
    const [before, club] = [this.#shown, this.state];
    if (club === before) return;
    this.#shown = club;
    if (club.roster !== before.roster || club.screens !== before.screens || club.deleted) this.#dropLost();
    if (this.connections.size === 0) return;

    // People go to their tables when they hear of a round, so that does not wait.
    const isNewRound = club.evening?.rounds !== before.evening?.rounds;
    if (this.#broadcast && !isNewRound) return;
    const gap = isNewRound ? 0 : Math.min(this.connections.size * GAP_MS_A_CONNECTION, LONGEST_GAP_MS);
    clearTimeout(this.#broadcast);
    this.#broadcast = setTimeout(() => this.#sendNews(), Math.max(this.#broadcastAt + gap - performance.now(), 0));
  }

  protected attend(): void {
    if (!this.#progress && this.#progressFollowers().length > 0) this.#followTables(0);
  }

  protected override stop(): void {
    super.stop();
    clearTimeout(this.#broadcast);
    clearTimeout(this.#progress);
  }

  #admit(visitor: Visitor): void {
    const { socket } = visitor;
    this.connections.set(socket, { ...visitor });
    void (visitor.isScreen ? socket.leave(this.stream.room) : socket.join(this.stream.room));
  }

  #drop(socket: PlayerSocket): void {
    this.connections.delete(socket);
    void socket.leave(this.stream.room);
  }

  #dropLost(): void {
    const club = this.state;
    const keys = new Set(club.roster.members.map(({ key }) => key));
    for (const { socket, key, isScreen: watches } of this.connections.values()) {
      if (!club.deleted && (watches ? isScreen(club, key) : keys.has(key))) continue;
      const loss: Loss = departureOf(club.roster, key)?.reason ?? "removed";
      this.#drop(socket);
      socket.emit("clubLost", { reason: club.deleted ? "deleted" : loss });
    }
  }

  #hasNews(): boolean {
    this.page();
    return Object.keys(this.#news).length > 0;
  }

  #sendNews(): void {
    this.#broadcast = undefined;
    if (!this.#hasNews()) return;
    this.#broadcastAt = performance.now();
    this.services.audience(this.stream.room).emit("club", this.#news);
    this.#news = {};
    for (const { socket, isScreen } of this.connections.values()) {
      if (isScreen) socket.emit("screen", screenOf(this.#page as ClubPage));
    }
  }

  /** The organisers and big screens on this server, while a round is being played. */
  #progressFollowers(): Connection[] {
    if (!runningEvening(this.state) || unfinishedTables(this.state).length === 0) return [];
    const organisers = new Set(this.state.roster.members.flatMap(({ key, organiser }) => (organiser ? [key] : [])));
    return [...this.connections.values()].filter(({ key, isScreen }) => isScreen || organisers.has(key));
  }

  /** Holes and turns change too often for the club's log, so the tables are looked at while somebody wants to know. */
  #followTables(wait: number): void {
    this.#progress = setTimeout(async () => {
      const tables = await this.#readProgress();
      const json = JSON.stringify(tables);
      const followers = this.#progressFollowers();
      for (const follower of followers) {
        if (follower.progress !== json) follower.socket.emit("progress", { tables });
        follower.progress = json;
      }
      this.#progress = undefined;
      if (followers.length > 0 && !this.closed) this.#followTables(PROGRESS_MS);
    }, wait);
  }

  async #readProgress(): Promise<TableProgress[]> {
    const rooms = unfinishedTables(this.state).map(({ room }) => this.services.table(room));
    await Promise.all(rooms.map((room) => room.follow()));
    return rooms.flatMap(({ code, state, presence }) => progressOf(code, state, presence) ?? []);
  }
}
