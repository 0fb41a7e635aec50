import type { AnyCard } from "../cards/card.js";
import type { Shuffle } from "../cards/random.js";
import type { Result } from "../cards/result.js";
import type { Hole, Layout } from "./hole.js";
import type { Seat } from "./seats.js";
import type { View } from "./view.js";

/** A preset's name, or a preset with house rules. */
export type Rules = string | { readonly preset: string };

export const presetOf = (rules: Rules): string => (typeof rules === "string" ? rules : rules.preset);

/** A game's own types. */
export interface Types {
  readonly name: string;
  readonly card: AnyCard;
  readonly rules: Rules;
  readonly move: string;
  /** The codes with which a hole refuses a move. */
  readonly refusal: string;
  readonly hole: Hole;
  readonly view: View;
}

/** Cards that score together, in place of their own points. */
export interface Group<Kind extends string = string> {
  readonly kind: Kind;
  /** In rising order. */
  readonly places: readonly number[];
  readonly score: number;
}

export interface Scoring<Kind extends string = string> {
  readonly score: number;
  readonly groups: readonly Group<Kind>[];
}

/** The rules of one hole. Matches, records, rooms and commands are written once, above this. */
export interface Game<Own extends Types = Types> {
  /** As commands, links and messages have it. */
  readonly name: Own["name"];
  /** As people say it. */
  readonly title: string;
  readonly players: { readonly min: number; readonly max: number };
  readonly holes: { readonly usual: number; readonly max: number };
  readonly presets: Readonly<Record<string, { readonly name: string }>>;
  readonly defaultRules: Own["rules"];

  /** Reads rules from outside, and gives them in full. */
  parseRules(value: unknown): Result<Own["rules"], "unknown-name" | "bad-rules">;
  parseMove(text: unknown): Result<Own["move"], "unknown-move">;
  parseCard(text: string, rules: Own["rules"]): Result<Own["card"], "unknown-card">;

  /** The shape of a layout. */
  grid(rules: Own["rules"]): { readonly rows: number; readonly columns: number };
  /** A face-down card counts nothing. */
  score(layout: Layout<Own["card"]>, rules: Own["rules"]): Scoring;

  /** The cards that a hole is played with. */
  pack(rules: Own["rules"], players: number): readonly Own["card"][];
  deal(rules: Own["rules"], players: number, dealer: Seat, order: readonly Own["card"][]): Own["hole"];
  /** The moves of the seat whose turn it is. */
  moves(hole: Own["hole"]): readonly Own["move"][];
  /** `shuffle` is called only for a new deck. */
  play(hole: Own["hole"], move: Own["move"], shuffle: Shuffle<Own["card"]>): Result<Own["hole"], Own["refusal"]>;
  /** Each seat's score for a finished hole. */
  scores(hole: Own["hole"]): number[];

  /** The seat whose score for a finished hole has a penalty in it, if one has. */
  penalised?(hole: Own["hole"]): Seat | undefined;
  /** The game's own fields of a view: those that are the same for everyone, and those of one seat or a watcher. */
  publicView(hole: Own["hole"]): Partial<Own["view"]>;
  privateView?(hole: Own["hole"], seat: Seat | null): Partial<Own["view"]>;
}
