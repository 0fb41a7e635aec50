import type { ClubServices } from "./club/live-club.js";
import type { ContestServices } from "./contest/live-contest.js";
import type { RoomServices } from "./room/live-room.js";
import type { Peers } from "./store/peers.js";
import type { AnyVenue } from "./venue.js";

type Services = RoomServices & ContestServices & ClubServices;

/** The class of one kind of venue. */
interface Kind<Live extends AnyVenue> {
  new (code: string, services: Services): Live;
  /** Its name in the log, which all kinds share. */
  nameOf(code: string): string;
}

/** The venues in this server's memory. Each listens to the other servers for as long as it is here. */
export class Venues {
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
      forget: (venue) => {
        this.#venues.delete(venue.stream.room);
        peers?.unlisten(venue.stream.room, venue);
      },
      tellPeers: ({ stream }, message) => peers?.send(stream.room, message),
    };
  }

  /** The venue with this code, whether or not it exists: its first request reads the log and finds out. */
  get<Live extends AnyVenue>(kind: Kind<Live>, code: string): Live {
    const held = this.#venues.get(kind.nameOf(code));
    if (held) return held as Live;
    const venue = new kind(code, this.#services);
    this.#venues.set(venue.stream.room, venue);
    // Listening comes before the first reading, so that no change can fall between the two.
    if (this.peers) venue.waitFor(this.peers.listen(venue.stream.room, venue));
    // A closing server gives no new place, since it might never send the token.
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

  /** Waits until the other servers that hold this venue have answered what this one has told them. */
  async sync({ stream }: AnyVenue): Promise<void> {
    await this.peers?.sync(stream.room);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#venues.values()].map((venue) => venue.close()));
  }
}
