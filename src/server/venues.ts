import type { ClubServices } from "./club/live-club.js";
import type { ContestServices } from "./contest/live-contest.js";
import type { RoomServices } from "./room/live-room.js";
import type { Stream } from "./store/log.js";
import type { PeerListener, Peers } from "./store/peers.js";
import type { AnyVenue } from "./venue.js";

type Services = RoomServices & ContestServices & ClubServices;

/** The class of one kind of venue. */
interface Kind<Live extends AnyVenue> {
  new (code: string, services: Services): Live;
  /** Its name in the log, which all kinds share. */
  nameOf(code: string): string;
}

/** The venues in this server's memory. It passes on to each what the other servers say of it. */
export class Venues implements PeerListener {
  /** By their names in the log. */
  readonly #venues = new Map<string, AnyVenue>();
  readonly #services: Services;
  #closed = false;

  constructor(
    services: Omit<Services, "forget" | "tellPeers">,
    private readonly peers?: Peers,
  ) {
    this.#services = {
      ...services,
      forget: ({ stream }) => this.#venues.delete(stream.room),
      tellPeers: ({ stream }, message) => peers?.send({ code: stream.room, ...message }),
    };
  }

  /** The venue with this code, whether or not it exists: its first request reads the log and finds out. */
  get<Live extends AnyVenue>(kind: Kind<Live>, code: string): Live {
    const held = this.#venues.get(kind.nameOf(code));
    if (held) return held as Live;
    const venue = new kind(code, this.#services);
    this.#venues.set(venue.stream.room, venue);
    // A place that was logged now might never have its token sent.
    if (this.#closed) void venue.close();
    return venue;
  }

  /** Lets go of the venue with this name in the log, if it is held. Whoever is there reconnects, and reads the log anew. */
  abandon(name: string): void {
    this.#venues.get(name)?.abandon();
  }

  count(kind: Kind<AnyVenue>): number {
    return [...this.#venues.values()].filter((venue) => venue instanceof kind).length;
  }

  /** Waits until the other servers have answered what this one has told them. */
  async sync(): Promise<void> {
    await this.peers?.sync();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#venues.values()].map((venue) => venue.close()));
  }

  changed({ room, part }: Stream, seq: number, isCheckpoint: boolean): void {
    this.#venues.get(room)?.changed(part, seq, isCheckpoint);
  }

  heard(server: string, message: unknown): void {
    this.#venues.get((message as { code: string }).code)?.heard(server, message);
  }

  met(): void {
    for (const venue of this.#venues.values()) venue.met();
  }

  lost(server: string): void {
    for (const venue of this.#venues.values()) venue.lost(server);
  }

  reconnected(): void {
    for (const venue of this.#venues.values()) venue.reconnected();
    this.met();
  }
}
