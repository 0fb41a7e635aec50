import { accept, refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import type { Request } from "../../protocol/messages.js";
import type { PlayerSocket } from "../client.js";
import { type Outcome, Replica, type Store } from "../replica.js";
import { holderOf } from "../roster.js";
import type { Labels, Stream } from "../store/log.js";
import { CLOSED, type Contest, isClosed, isPlaying, NOT_ENTERED } from "./contest.js";
import {
  apply,
  newScorecard,
  playOf,
  type Scorecard,
  type ScorecardChange,
  seal,
  stroke,
  strokesOf,
} from "./scorecard.js";

/** The name of a contest's game in the log. */
export const GAME = "golf";

const DAMAGED = refuse(
  "damaged",
  sentence("Your game is damaged on the server, so you cannot go on. Tell the organiser."),
);

/** What a scorecard needs of its contest. */
interface Parent {
  readonly stream: Stream;
  readonly state: Contest;
  standingsChanged(): void;
  abandon(): void;
}

/** An entrant's scorecard in memory. It has its own queue and its own part of the log, so no entrant waits on another. */
export class LiveScorecard extends Replica<Scorecard, ScorecardChange> {
  /** This entrant's sockets on this server, and how many strokes each knows of. */
  readonly sockets = new Map<PlayerSocket, number>();
  #scores = this.state.scores;
  #wasDamaged = false;

  constructor(
    private readonly contest: Parent,
    id: number,
    store: Store,
  ) {
    super({ room: contest.stream.room, part: id }, newScorecard(contest.state.deals), store);
  }

  /** The socket that asks has its answer, and so is sent no event. */
  async stroke(socket: PlayerSocket, key: string, request: Request<"stroke">): Promise<Outcome<Scorecard>> {
    const outcome = await this.run(
      (scorecard) => {
        const contest = this.contest.state;
        const entrant = holderOf(contest.roster, key);
        if (!entrant || !isPlaying(entrant)) return NOT_ENTERED;
        return scorecard.sealed || isClosed(contest, Date.now()) ? CLOSED : stroke(contest.deals, scorecard, request);
      },
      () => this.sockets.has(socket) && this.follow(socket),
    );
    return this.damaged ? DAMAGED : outcome;
  }

  /** The socket knows the scorecard as it is now, and is to be told of later strokes. */
  follow(socket: PlayerSocket): void {
    this.sockets.set(socket, strokesOf(this.state));
  }

  /** The scorecard, or as much of it as comes before any damage. */
  async read(): Promise<Outcome<Scorecard>> {
    const outcome = await this.load();
    return this.damaged ? accept(this.state) : outcome;
  }

  /** Loads the scorecard for the standings, if need be. For `final` standings, it also seals it against more strokes. */
  async prepare(final: boolean): Promise<Outcome<Scorecard>> {
    if (this.damaged || (final ? this.state.sealed : this.loaded)) return accept(this.state);
    const outcome = await (final ? this.run(seal) : this.load());
    return this.damaged ? accept(this.state) : outcome;
  }

  protected apply(scorecard: Scorecard, change: ScorecardChange): Scorecard {
    return apply(this.contest.state.deals, scorecard, change);
  }

  protected labelsOf(_: Scorecard, change: ScorecardChange): Labels {
    return { game: GAME, checkpoint: change.kind === "stroke" ? change.checkpoint?.scores.length : undefined };
  }

  protected show(): void {
    const scorecard = this.state;
    for (const [socket, told] of this.sockets) {
      if (told !== strokesOf(scorecard)) socket.emit("play", playOf(scorecard));
      this.follow(socket);
    }
    if (scorecard.scores !== this.#scores) this.contest.standingsChanged();
    this.#scores = scorecard.scores;
  }

  protected settle(): void {
    if (this.damaged !== this.#wasDamaged) this.contest.standingsChanged();
    this.#wasDamaged = this.damaged;
  }

  protected abandon(): void {
    this.contest.abandon();
  }
}
