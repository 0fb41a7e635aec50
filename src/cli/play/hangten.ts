import { openingRule } from "../../hangten/layout.js";
import { PRESETS } from "../../hangten/presets.js";
import type { View } from "../../hangten/view.js";
import { splitMove } from "../../match/move.js";
import { NAMES, orNone, type Words } from "./screen.js";

export const HANG_TEN_WORDS: Words<View> = {
  help({ rules }) {
    const { aligned, threes, freeSevens } = PRESETS[rules];
    return [
      [
        `The lowest total wins. First turn up two cards that ${openingRule(rules)}.`,
        "On each turn take a card from the deck, the centre or an opponent's pile.",
        "Then swap it for any card of yours, face up or down, or discard it.",
        "Once someone has all ten face up, everyone else has one more turn.",
      ],
      [
        `An ace is 1, and a jack, queen or king is 10.${freeSevens ? " A seven is 0." : ""}`,
        threes ? "A pair, three of a rank, or a run of three in one suit scores 0." : "A pair scores 0.",
        "Four of a rank score −10.",
        aligned ? "A pair must fill a column, and four must fill two neighbouring columns." : "They may lie anywhere.",
        aligned && threes ? "Three must lie side by side, and a run in order." : "",
        "A * marks each card in a group.",
      ],
    ];
  },

  middle: ({ centre }) => `Centre: ${orNone(centre)}`,
  beside: ({ piles }, seat) => `pile ${orNone(piles[seat].at(-1))}`,

  question({ phase, rules, legal, centre }) {
    if (phase === "reveal") return { text: `Turn up two cards that ${openingRule(rules)}.`, keys: ["1,7 for example"] };
    if (phase === "place") return { text: "Where does it go?", keys: ["1-5 top row", "6-10 bottom row", "x discard"] };
    const piles = legal.flatMap((move) => splitMove(move).slice(1)).join(",");
    return {
      text: "Take a card.",
      keys: ["d deck", centre ? "c centre" : [], piles ? `${piles} their pile` : []].flat(),
    };
  },

  take(word, numbers) {
    const seat = numbers.length === 1 ? numbers[0] : NAMES.findIndex((name) => name.toLowerCase() === word);
    return seat >= 0 ? `take ${seat}` : word === "c" ? "centre" : undefined;
  },
};
