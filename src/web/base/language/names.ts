import type { AnyCard } from "../../../cards/card.js";
import { cardWords } from "../../../cards/names.js";
import { sentence } from "../../../cards/sentence.js";
import { GAMES, type GameName } from "../../../games.js";
import { say } from "./say.js";

const cards = new Map<AnyCard, string>();

/** "six of hearts". Every card on a table is named at every move, so the names are kept. */
export function nameOfCard(card: AnyCard): string {
  const name = cards.get(card) ?? say(cardWords(card));
  cards.set(card, name);
  return name;
}

export const nameOfGame = (game: GameName): string => say(sentence(GAMES[game].title));

/** The name of any game's preset. */
export const nameOfPreset = ({ name }: { readonly name: string }): string => say(sentence(name));
