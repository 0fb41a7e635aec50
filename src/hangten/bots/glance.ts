import type { Move } from "../move.js";
import type { BotView } from "../view.js";
import { codeOf } from "./hand.js";
import { DISCARD, Judge, NO_PILE } from "./judge.js";
import { tariffOf } from "./prices.js";
import type { Style } from "./style.js";
import { tableOf } from "./table.js";

/** The move that a style makes at a glance, in the draw or the place phase. */
export function glance(view: BotView, style: Style): Move {
  const { hands, piles } = tableOf(view);
  const judge = new Judge();
  judge.survey(hands, view.seat, tariffOf(style, view.rules));
  if (view.held) {
    judge.hold(codeOf(view.held));
    return judge.place === DISCARD ? "discard" : `swap ${judge.place + 1}`;
  }
  const source = judge.choosePile(piles, view.seat);
  return source === NO_PILE ? "deck" : source === hands.length ? "centre" : `take ${source}`;
}
