import type { ReactNode } from "react";
import type { AnyCard } from "../../../cards/card.js";
import type { AnyTypes } from "../../../games.js";
import type { Types } from "../../../match/game.js";
import type { Layout } from "../../../match/hole.js";
import type { Seat } from "../../../match/seats.js";

/** What a game brings to the match screen: its piles, its words and its rules page. All else is written once. */
export interface GameUi<Own extends Types = AnyTypes> {
  /** The face-up pile beside the deck. Its spot has the name of the move that takes from it. */
  readonly upcard: Own["move"];
  readonly upcardName: string;
  /** Its cards, the top one last. */
  upcards(view: Own["view"]): readonly AnyCard[];
  /** Given if each seat discards to a pile of its own. */
  pileOf?(view: Own["view"], seat: Seat): readonly AnyCard[];
  /** The view as it will be once the seat has taken a face-up card. */
  holding(view: Own["view"], source: Own["move"]): Own["view"];
  /** In a game of memory, each layout with the face-down cards that the viewer has seen. */
  seen?(view: Own["view"]): readonly Layout[] | undefined;
  /** Each kind of group: its name, what a screen reader says of a card in it, and the few letters on that card. */
  readonly groups: Readonly<Record<string, { readonly name: string; readonly member: string; readonly band: string }>>;

  /** The sentence that asks for the opening cards. */
  opening(rules: Own["rules"]): string;
  /** The sentence that asks for one of these moves, at the start of a turn. */
  drawing(legal: readonly string[]): string;
  /** The one thing that a new player needs to know now, given how many turns they have had. */
  lesson(view: Own["view"], turns: number): string | undefined;
  /** What sets these rules apart, in short sentences. */
  summary(rules: Own["rules"]): string[];
  /** The choice of preset and house rules. */
  Options(props: { readonly rules: Own["rules"]; onChange(rules: Own["rules"]): void }): ReactNode;
  Rules(props: { readonly rules: Own["rules"] }): ReactNode;
  /** What the keys that are this game's own do. */
  readonly keys: Readonly<Record<string, string>>;
}
