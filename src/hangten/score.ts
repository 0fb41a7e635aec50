import { type Card, rankOf, suitOf } from "../cards/card.js";
import type * as shared from "../match/game.js";
import { columnOf, LAYOUT_SIZE, type Layout, PLACES, ROW } from "./layout.js";
import { DEFAULT_RULES, PRESETS, type Rules } from "./presets.js";

export const GROUP_SCORES = { pair: 0, three: 0, run: 0, four: -10 } as const;

export type Group = shared.Group<keyof typeof GROUP_SCORES>;
export type Scoring = shared.Scoring<keyof typeof GROUP_SCORES>;

/** What a card counts when it is in no group. */
export function points(card: Card, rules: Rules): number {
  const rank = rankOf(card);
  return rank === 7 && PRESETS[rules].freeSevens ? 0 : Math.min(rank, 10);
}

/** The lowest score of a layout, and groups that give it. A face-down card counts nothing. */
export function score(layout: Layout, rules: Rules = DEFAULT_RULES): Scoring {
  if (layout.length !== LAYOUT_SIZE) throw new RangeError(`A layout has ten cards, not ${layout.length}.`);
  const groups = PRESETS[rules].aligned ? alignedGroups(layout, rules) : looseGroups(layout, rules);
  const known = new Map<number, Scoring>();

  // The first unsettled place either leads a group or stands alone. On a tie the larger group is kept.
  const best = (settled: number): Scoring => {
    const place = PLACES.find((place) => !(settled & bit(place)));
    if (place === undefined) return { score: 0, groups: [] };
    let lowest = known.get(settled);
    if (lowest) return lowest;
    for (const group of groups) {
      if (group.places[0] !== place || settled & bits(group.places)) continue;
      const rest = best(settled | bits(group.places));
      const total = group.score + rest.score;
      if (!lowest || total < lowest.score) lowest = { score: total, groups: [group, ...rest.groups] };
    }
    const card = layout[place - 1];
    const rest = best(settled | bit(place));
    const alone = (card ? points(card, rules) : 0) + rest.score;
    if (!lowest || alone < lowest.score) lowest = { score: alone, groups: rest.groups };
    known.set(settled, lowest);
    return lowest;
  };
  return best(0);
}

const bit = (place: number): number => 1 << place;
const bits = (places: readonly number[]): number => places.reduce((set, place) => set | bit(place), 0);

const OF_A_RANK = { 2: "pair", 3: "three", 4: "four" } as const;

/** The group that these places make, if any. A run counts only if its cards rise in the order given. */
function groupAt(layout: Layout, places: readonly number[], rules: Rules): Group[] {
  const cards = places.map((place) => layout[place - 1]).filter((card) => card !== null);
  if (cards.length < places.length || (cards.length === 3 && !PRESETS[rules].threes)) return [];
  const alike = cards.every((card) => rankOf(card) === rankOf(cards[0]));
  const run = cards.length === 3 && follows(cards[0], cards[1]) && follows(cards[1], cards[2]);
  if (!alike && !run) return [];
  const kind = run ? "run" : OF_A_RANK[cards.length as 2 | 3 | 4];
  return [{ kind, places: places.toSorted((a, b) => a - b), score: GROUP_SCORES[kind] }];
}

const follows = (low: Card, high: Card): boolean => suitOf(low) === suitOf(high) && rankOf(high) === rankOf(low) + 1;

const TOP_ROW = PLACES.slice(0, ROW);
const LINES = PLACES.filter((place) => columnOf(place) < ROW - 2).map((place) => [place, place + 1, place + 2]);

/** Where an aligned group may lie, largest first. A run may rise in either direction. */
const SHAPES = [
  ...TOP_ROW.slice(0, -1).map((place) => [place, place + 1, place + ROW, place + ROW + 1]),
  ...LINES.flatMap((line) => [line, line.toReversed()]),
  ...TOP_ROW.map((place) => [place, place + ROW]),
];

const alignedGroups = (layout: Layout, rules: Rules): Group[] =>
  SHAPES.flatMap((shape) => groupAt(layout, shape, rules));

function looseGroups(layout: Layout, rules: Rules): Group[] {
  const grow = (places: number[]): number[][] => {
    const last = places[places.length - 1];
    const card = layout[last - 1];
    if (!card || places.length === 4) return [places];
    const next = PLACES.filter((place) => {
      const other = layout[place - 1];
      return other && (follows(card, other) || (place > last && rankOf(other) === rankOf(card)));
    });
    return [places, ...next.flatMap((place) => grow([...places, place]))];
  };
  return PLACES.flatMap((place) => grow([place]))
    .filter((places) => places.length > 1)
    .sort((a, b) => b.length - a.length)
    .flatMap((places) => groupAt(layout, places, rules));
}
