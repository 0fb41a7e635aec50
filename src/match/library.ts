import type { Random, Shuffle } from "../cards/random.js";
import { unwrap } from "../cards/result.js";
import { type Advice, botMove, coach, type Strategy } from "./bots.js";
import type { Game, Scoring, Types } from "./game.js";
import type { Layout } from "./hole.js";
import { checkView, parseLayout, parseView } from "./input.js";
import { legalMoves, type Setup } from "./match.js";
import { type Match, type MatchRecord, play, replay, startMatch } from "./record.js";
import type { Level, Seat } from "./seats.js";
import { type BotView, viewOf } from "./view.js";

/**
 * A game's functions as the library has them. They read what they are given, since it comes from another program.
 * Unless `strict`, a bot does its best with a view whose fields contradict each other.
 */
export function libraryOf<Own extends Types, View extends BotView, RulesChoice, GroupKind extends string>(
  game: Game<Own>,
  strategy: Strategy<View>,
  { strict } = { strict: true },
) {
  function read(given: View): View {
    // A view with no moves is left for the bot to refuse.
    if (given?.legal?.length === 0) return given;
    const view = unwrap(parseView(game, strategy, given));
    return strict ? unwrap(checkView(game, strategy, view)) : view;
  }
  const botOf = (level: Level) => (view: View, random: Random) => botMove(strategy, level, read(view), random);

  return {
    startMatch: (setup: Setup<RulesChoice>, shuffle: Shuffle<Own["card"]>) => startMatch(game, setup, shuffle),
    legalMoves: (match: Match<Own>) => legalMoves(game, match),
    play: (match: Match<Own>, move: string, shuffle: Shuffle<Own["card"]>) => play(game, match, move, shuffle),
    replay: (record: MatchRecord<Own>) => replay(game, record),
    viewOf: <Viewer extends Seat | null>(match: Match<Own>, seat: Viewer) => viewOf(game, match, seat),
    score(cards: Layout<Own["card"]>, choice?: RulesChoice): Scoring<GroupKind> {
      const rules = unwrap(game.parseRules(choice ?? game.defaultRules));
      const layout = parseLayout(game, rules, cards);
      if (!layout.ok && layout.code === "bad-layout") throw new RangeError(layout.message);
      return game.score(unwrap(layout), rules) as Scoring<GroupKind>;
    },
    BOTS: { casual: botOf("casual"), club: botOf("club"), expert: botOf("expert") } as const,
    coach(view: View): Advice<View["legal"][number]> {
      const { move, reason } = coach(strategy, read(view));
      return { move, reason };
    },
  };
}
