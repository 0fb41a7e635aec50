import { accept, refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import type { Request } from "../../protocol/messages.js";
import type { PlayerSocket } from "../client.js";
import { type Outcome, Replica, type Store } from "../replica.js";
import { holderOf } from "../roster.js";
import type { Labels, Stream } from "../store/log.js";
import { apply, type Card, type CardChange, newCard, playOf, seal, stroke, strokesOf } from "./card.js";
import { CLOSED, type Contest, isClosed, isPlaying, NOT_ENTERED } from "./contest.js";

/** As the log names it. */
export const GAME = "golf";

const DAMAGED = refuse(
  "damaged",
  sentence("Your game is damaged on the server, so you cannot go on. Tell the organiser."),
);

/** What a card needs of its contest. */
interface Parent {
  readonly stream: Stream;
  readonly state: Contest;
  standingsChanged(): void;
  abandon(): void;
}

/** An entrant's card in memory. It has its own queue and its own part of the log, so no entrant waits on another. */
export class LiveCard extends Replica<Card, CardChange> {
  /** This entrant's sockets on this server, and how many strokes each knows of. */
  readonly sockets = new Map<PlayerSocket, number>();
  #scores = this.state.scores;
  #wasDamaged = false;

  constructor(
    private readonly contest: Parent,
    id: number,
    store: Store,
  ) {
    super({ room: contest.stream.room, part: id }, newCard(contest.state.deals), store);
  }

  /** The socket that asks has its answer, and so is sent no event. */
  async stroke(socket: PlayerSocket, key: string, request: Request<"stroke">): Promise<Outcome<Card>> {
    const outcome = await this.run(
      (card) => {
        const contest = this.contest.state;
        const entrant = holderOf(contest.roster, key);
        if (!entrant || !isPlaying(entrant)) return NOT_ENTERED;
        return card.sealed || isClosed(contest, Date.now()) ? CLOSED : stroke(contest.deals, card, request);
      },
      () => this.sockets.has(socket) && this.follow(socket),
    );
    return this.damaged ? DAMAGED : outcome;
  }

  /** The socket knows the card as it is now, and is to be told of later strokes. */
  follow(socket: PlayerSocket): void {
    this.sockets.set(socket, strokesOf(this.state));
  }

  /** The card, or as much of it as comes before any damage. */
  async read(): Promise<Outcome<Card>> {
    const outcome = await this.load();
    return this.damaged ? accept(this.state) : outcome;
  }

  /** Reads what the standings need and lack. For `final` ones, it also makes sure that no stroke can follow. */
  async prepare(final: boolean): Promise<Outcome<Card>> {
    if (this.damaged || (final ? this.state.sealed : this.loaded)) return accept(this.state);
    const outcome = await (final ? this.run(seal) : this.load());
    return this.damaged ? accept(this.state) : outcome;
  }

  protected apply(card: Card, change: CardChange): Card {
    return apply(this.contest.state.deals, card, change);
  }

  protected labelsOf(_: Card, change: CardChange): Labels {
    return { game: GAME, checkpoint: change.kind === "stroke" ? change.checkpoint?.scores.length : undefined };
  }

  protected show(): void {
    const card = this.state;
    for (const [socket, told] of this.sockets) {
      if (told !== strokesOf(card)) socket.emit("play", playOf(card));
      this.follow(socket);
    }
    if (card.scores !== this.#scores) this.contest.standingsChanged();
    this.#scores = card.scores;
  }

  protected settle(): void {
    if (this.damaged !== this.#wasDamaged) this.contest.standingsChanged();
    this.#wasDamaged = this.damaged;
  }

  protected abandon(): void {
    this.contest.abandon();
  }
}
