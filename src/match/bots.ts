// The three levels, the coach and the review, for any game. Each has only a view, so it cannot see a hidden card.
import { pick, type Random, seededRandom } from "../cards/random.js";
import { say } from "../cards/say.js";
import { type Sentence, sentence } from "../cards/sentence.js";
import { quote } from "../cards/words.js";
import type { Layout } from "./hole.js";
import type { CardField } from "./input.js";
import { compare, type Simulator, search } from "./search.js";
import type { Level } from "./seats.js";
import type { BotView } from "./view.js";

type MoveOf<View extends BotView> = View["legal"][number];

export interface Advice<Move extends string = string> {
  readonly move: Move;
  /** Such as "Take the six from the centre. That makes four sixes, which score −10." */
  readonly reason: string;
}

/** Advice that can be said in any language. */
export interface Explained<Move extends string = string> {
  readonly move: Move;
  readonly sentence: Sentence;
}

/** What a game brings to its bots. */
export interface Strategy<View extends BotView = BotView> {
  /** The game's own fields of a view that hold cards. */
  readonly cardFields: Readonly<Record<string, CardField>>;
  /** For checking a view from outside: the cards that it shows, the moves that it should have, and any other fault. */
  cardsIn(view: View): Layout;
  movesIn(view: View): readonly MoveOf<View>[];
  faultIn?(view: View): string | undefined;

  /** The openings that are worth making. They are all as good as each other. */
  openings(view: View): readonly MoveOf<View>[];
  /** A level's policy, which looks one move ahead. */
  onePly(view: View, level: "casual" | "club"): MoveOf<View>;
  simulator(view: View, random: Random): Simulator<MoveOf<View>>;
  /** The expert's move as advice. `expert` tells what would follow it, and `names` are the players'. */
  advise(
    view: View,
    move: MoveOf<View>,
    expert: (view: View) => MoveOf<View>,
    names?: readonly string[],
  ): Explained<MoveOf<View>>;
}

/** Under load the expert may think less, down to this share of its usual budget. */
export const MIN_EFFORT = 0.1;

function assertToMove({ legal }: BotView): void {
  if (legal.length === 0) throw new RangeError("This seat has no move to make.");
}

/** One of the view's legal moves. It throws if there is none. */
export function botMove<View extends BotView>(
  strategy: Strategy<View>,
  level: Level,
  view: View,
  random: Random,
  effort = 1,
): MoveOf<View> {
  assertToMove(view);
  if (view.legal.length === 1) return view.legal[0];
  if (view.phase === "reveal") return pick(strategy.openings(view), random);
  if (level !== "expert") return strategy.onePly(view, level);
  return search(view, strategy.simulator(view, random), Math.max(MIN_EFFORT, effort));
}

/** The expert's move, and why. The same view always gets the same advice. */
export function coach<View extends BotView>(
  strategy: Strategy<View>,
  view: View,
  names?: readonly string[],
): Advice<MoveOf<View>> & Explained<MoveOf<View>> {
  const expert = (view: View): MoveOf<View> => botMove(strategy, "expert", view, seededRandom(0));
  const move = expert(view);
  const advice =
    move === "next"
      ? { move, sentence: sentence("This hole is over. Go on to the next one.") }
      : strategy.advise(view, move, expert, names);
  return { ...advice, reason: say(advice.sentence) };
}

export interface Verdict<Move extends string = string> {
  /** The coach's advice, which may be the move that was played. */
  readonly better: Advice<Move> & Explained<Move>;
  /** The points that the move is expected to give away to the other players, give or take `error`. */
  readonly loss: number;
  readonly error: number;
  /** It lost for certain, both in points and in the chance to win the match. */
  readonly marked: boolean;
}

/** The playouts' own policies are not perfect, so a loss must pass its sampling error by this many points. */
const MODEL_ERROR = 0.5;

/** What a legal move cost, judged only by what its seat could see. */
export function reviewMove<View extends BotView>(
  strategy: Strategy<View>,
  view: View,
  played: MoveOf<View>,
  names?: readonly string[],
): Verdict<MoveOf<View>> {
  if (!view.legal.includes(played)) throw new RangeError(`${quote(String(played))} is not one of this seat's moves.`);
  const better = coach(strategy, view, names);
  if (better.move === played || view.phase === "reveal") return { better, loss: 0, error: 0, marked: false };
  const { lead, utility } = compare(view, strategy.simulator(view, seededRandom(1)), [better.move, played]);
  const marked = [lead, utility].every(({ mean, error }) => mean > error + MODEL_ERROR);
  return { better, loss: Math.max(0, lead.mean), error: lead.error + MODEL_ERROR, marked };
}
