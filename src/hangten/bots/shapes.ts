// The playouts keep sets of places, and of ranks, as bits of a number. Here both count from 0.
// Runs apart, what a rank scores depends only on the set of places that hold it: its shape.
// There are 1024 shapes, so the playouts look up all that they need to know of one.
import { RANKS } from "../../cards/card.js";
import { LAYOUT_SIZE, PLACES, ROW } from "../layout.js";
import { PRESETS, type Rules } from "../presets.js";
import { GROUP_SCORES, points, score } from "../score.js";

const ALL_PLACES = (1 << LAYOUT_SIZE) - 1;
const TOP_ROW = (1 << ROW) - 1;

/** The lowest member of a set that is not empty. */
export const first = (set: number): number => 31 - Math.clz32(set & -set);

export const without = (set: number, member: number): number => set & ~(1 << member);

export const has = (set: number, member: number): boolean => (set & (1 << member)) !== 0;

export function size(set: number): number {
  let members = 0;
  for (let rest = set; rest; rest &= rest - 1) members++;
  return members;
}

/** The places above or below these. */
export const opposite = (places: number): number => (places >> ROW) | ((places & TOP_ROW) << ROW);

/** What a shape may yet become. A `diagonal` is two loose cards that a four could take in. */
type Prospect = "pair" | "nearFour" | "diagonal" | "nearThree";

/** All that a shape's price depends on. */
interface Kind {
  readonly looseCount: number;
  /** What its groups score. */
  readonly bonus: number;
  readonly prospect: Prospect | null;
}

export interface Shape extends Kind {
  /** The places that are in no group. */
  readonly loose: number;
  /** The places that can be given up without spoiling a group. */
  readonly spare: number;
  /** The places where one more card would make a group, or change the prospect of one. */
  readonly joins: number;
  /** Where the prices of its kind start. */
  readonly row: number;
}

export interface Shapes {
  readonly aligned: boolean;
  readonly runs: boolean;
  /** By rank. */
  readonly points: readonly number[];
  readonly kinds: readonly Kind[];
  /** By set of places. */
  readonly all: readonly Shape[];
}

const known = new Map<Rules, Shapes>();

export function shapesOf(rules: Rules): Shapes {
  const shapes = known.get(rules) ?? tabulate(rules);
  known.set(rules, shapes);
  return shapes;
}

const placesWhere = (test: (place: number) => boolean): number =>
  PLACES.reduce((set, _, place) => (test(place) ? set | (1 << place) : set), 0);

function groupsOf(shape: number, rules: Rules): { loose: number; bonus: number } {
  // Where groups may lie anywhere, the fours leave a pair, a three, or one card alone.
  if (!PRESETS[rules].aligned) {
    return { loose: size(shape) % 4 === 1 ? shape & -shape : 0, bonus: Math.imul(GROUP_SCORES.four, size(shape) >> 2) };
  }
  const { groups } = score(
    PLACES.map((_, place) => (has(shape, place) ? "5C" : null)),
    rules,
  );
  return {
    loose: shape & placesWhere((place) => !groups.some((group) => group.places.includes(place + 1))),
    bonus: groups.reduce((sum, group) => sum + group.score, 0),
  };
}

function tabulate(rules: Rules): Shapes {
  const groups = Array.from({ length: ALL_PLACES + 1 }, (_, shape) => groupsOf(shape, rules));
  const loose = groups.map((group) => size(group.loose));
  const bonus = groups.map((group) => group.bonus);

  const growing = (shape: number, test: (grown: number) => boolean): number =>
    placesWhere((place) => !has(shape, place) && test(shape | (1 << place)));
  const nearFour = groups.map((_, shape) => growing(shape, (grown) => bonus[grown] < bonus[shape]) !== 0);
  const prospects = groups.map((_, shape): Prospect | null => {
    if (nearFour[shape]) return "nearFour";
    if (growing(shape, (grown) => loose[grown] <= loose[shape] - 2)) return "nearThree";
    if (!growing(shape, (grown) => nearFour[grown])) return null;
    return loose[shape] < 2 ? "pair" : "diagonal";
  });
  const spoils = (shape: number, rest: number): boolean => loose[rest] > loose[shape] || bonus[rest] > bonus[shape];

  const names = groups.map((_, shape) => `${loose[shape]} ${bonus[shape]} ${prospects[shape]}`);
  const kinds = [...new Set(names)];
  const all = groups.map(
    (group, shape): Shape => ({
      looseCount: loose[shape],
      bonus: group.bonus,
      prospect: prospects[shape],
      loose: group.loose,
      spare: shape & placesWhere((place) => !spoils(shape, without(shape, place))),
      joins: growing(shape, (grown) => loose[grown] <= loose[shape] || prospects[grown] !== prospects[shape]),
      row: RANKS.length * kinds.indexOf(names[shape]),
    }),
  );
  return {
    aligned: PRESETS[rules].aligned,
    runs: PRESETS[rules].threes,
    points: RANKS.map((rank) => points(`${rank}C`, rules)),
    kinds: kinds.map((name) => all[names.indexOf(name)]),
    all,
  };
}
