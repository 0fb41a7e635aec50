import { formatScore } from "../../cards/words.js";
import { PRESETS, sizeOf } from "../../family/rules.js";
import { BONUS, PENALTY } from "../../family/score.js";
import type { View } from "../../family/view.js";
import { orNone, type Words, YOU } from "./screen.js";

const FLIPS = {
  never: "",
  may: "After a discard you may turn up a card.",
  must: "After a discard you must turn up a card, unless it is your last.",
};

/** In a game of memory, the player's look lasts until they take their first card. */
const looking = ({ rules, turns, phase }: View): boolean =>
  PRESETS[rules.preset].memory && phase === "draw" && !turns[YOU];

export const FAMILY_WORDS: Words<View> = {
  help({ rules }) {
    const { opening, memory } = PRESETS[rules.preset];
    const end = rules.lastTurn ? "everyone else has one more turn" : "the hole ends";
    return [
      [
        "The lowest total wins.",
        memory ? "You see your bottom row once, and every card stays face down." : `First turn up ${opening} cards.`,
        "On each turn take a card from the deck or the pile, and swap it for any card of yours.",
        "A card from the deck may be discarded instead.",
        FLIPS[rules.flip],
        memory ? `In place of a turn you may knock, and then ${end}.` : `Once someone has every card face up, ${end}.`,
      ],
      [
        `An ace is 1, a two is ${formatScore(rules.twos)}, a jack or queen is 10, and a king is 0.`,
        rules.jokers ? `A joker, ★, is ${formatScore(rules.jokers)}.` : "",
        rules.cancel ? "A column that is all of one rank scores 0, and a * marks its cards." : "",
        rules.bonus ? `Two or more such columns of the same rank score ${formatScore(BONUS)} each.` : "",
        rules.penalty ? `Whoever goes out adds ${PENALTY} if another's layout scores lower.` : "",
      ],
    ];
  },

  middle: ({ pile }) => `Pile: ${orNone(pile.at(-1))}`,
  layouts: (view) => (looking(view) ? view.layouts.with(YOU, view.known[YOU]) : view.layouts),

  question(view) {
    const { phase, rules, legal } = view;
    const { opening } = PRESETS[rules.preset];
    const places = `1-${sizeOf(rules)} its place`;
    const offered = (keys: Record<string, string>): string[] =>
      legal.flatMap((move) => (keys[move] ? [`${keys[move]} ${move}`] : []));
    const keys = offered({ deck: "d", pile: "p", knock: "k", discard: "x", pass: "x" });
    if (phase === "reveal")
      return { text: `Turn up ${opening} cards.`, keys: [`${[1, 2, 3].slice(0, opening)} for example`] };
    if (phase === "place") return { text: "Where does it go?", keys: [places, ...keys] };
    if (phase === "flip") return { text: "Turn up a card.", keys: [places, ...keys] };
    return { text: looking(view) ? "Remember your two cards, and take one." : "Take a card.", keys };
  },

  take: (word) => (word === "p" ? "pile" : word === "k" ? "knock" : undefined),
};
