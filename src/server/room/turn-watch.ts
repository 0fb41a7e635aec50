import type { Notice } from "../push/push.js";

/** Someone who leaves on their turn is told of it after this long, so that a reload causes no message. */
const LEAVING_MS = 3000;

/** Tells the person to move of their turn when they are not looking: as it comes, or a moment after they leave. */
export class TurnWatch {
  #turn?: number;
  /** Set for as long as the person is not looking, even once it has fired. */
  #timer?: NodeJS.Timeout;

  constructor(private readonly tell: (notice: Notice) => unknown) {}

  /** There is a `notice` while the person whose turn this is is not looking. */
  update(turn: number, notice?: Notice): void {
    // A table that has just been loaded cannot tell whether its people are about to reconnect.
    const hasJustCome = this.#turn !== undefined && this.#turn !== turn;
    this.#turn = turn;
    if (hasJustCome || !notice) this.stop();
    if (notice) this.#timer ??= setTimeout(this.tell, hasJustCome ? 0 : LEAVING_MS, notice);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
