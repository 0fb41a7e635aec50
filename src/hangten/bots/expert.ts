import { pick, type Random } from "../../cards/random.js";
import { PACK } from "../hole.js";
import { LAYOUT_SIZE } from "../layout.js";
import type { Move } from "../move.js";
import type { BotView } from "../view.js";
import { Futures } from "./futures.js";
import { LEARNED } from "./learned.js";
import { optionsOf } from "./options.js";
import { Playout } from "./playout.js";
import { tariffOf } from "./prices.js";
import { race } from "./race.js";
import { stakesOf } from "./stakes.js";
import { RIVALS } from "./styles.js";
import { tableOf } from "./table.js";

/** The most turns that are played out for one move of usual importance. Most moves are plain long before that. */
const BUDGET = 60_000;

/** In points. */
const TOLERANCE = 0.15;

/** How far the budget shrinks when the match is as good as settled, and grows when it is close. */
const LEAST_CARE = 0.2;
const MOST_CARE = 2;

/** A hole has dragged on once each player has drawn this many cards from the deck. */
const LONG_HOLE = 10;

/** Going out is often a loss, so a table of experts might wait for ever. From here on they turn up a card each turn. */
function dragging({ layouts, deck }: BotView): boolean {
  return PACK.length - deck > layouts.length * (LAYOUT_SIZE + LONG_HOLE);
}

/** Plays each promising move out to the end of the hole many times, and makes the one that leaves the best chances. */
export function expert(view: BotView, random: Random): Move {
  const table = tableOf(view);
  const own = tariffOf(LEARNED[view.rules], view.rules);
  const rivals = [own, ...RIVALS.map((style) => tariffOf(style, view.rules))];
  const tariffs = table.hands.map(() => own);
  const futures = new Futures(view, random);
  const playout = new Playout(table);
  const { worth, weight } = stakesOf(view);
  const care = Math.min(MOST_CARE, Math.max(LEAST_CARE, weight));

  return race(optionsOf(view, table, own, view.out === null && dragging(view)), {
    trial: (field) => {
      futures.next();
      for (let seat = 0; seat < tariffs.length; seat++) if (seat !== view.seat) tariffs[seat] = pick(rivals, random);
      for (const { runner, results } of field) {
        playout.play(runner.table, futures.cards, futures.offset, tariffs);
        results.push(worth(playout.hands));
      }
    },
    left: () => 1 - playout.turns / (BUDGET * care),
    settled: (field) => field.every(({ runner }) => runner.move === field[0].runner.move),
    tolerance: TOLERANCE / care,
  }).move;
}
