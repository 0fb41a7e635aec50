import { t } from "@lingui/core/macro";
import { type AnyCard, JOKER } from "../../../cards/card.js";
import { formatScore } from "../../../cards/words.js";
import type { PresetName, Rules } from "../../../family/rules.js";
import { columnsOf, points, score } from "../../../family/score.js";

/** Each has a matched column, a two and a king, and with room, a second column of the same rank. */
const LAYOUTS: Readonly<Record<PresetName, string>> = {
  four: "7C KD 7H 2S",
  six: "9D 2C KH 9H 5S JC",
  eight: "8C 8D KS 2H 8H 8S 6C JD",
  nine: "4C 6D 2H 4D 6S KC 4H AS QC",
};

/** A finished layout, and how its score is reached: a sum for each column, then the total. */
export function workedLayout(rules: Rules): { cards: AnyCard[]; sums: string[]; total: number } {
  const dealt = LAYOUTS[rules.preset].split(" ") as AnyCard[];
  const cards = rules.jokers === null ? dealt : dealt.with(-1, JOKER);
  const { score: total, groups } = score(cards, rules);
  const sums = columnsOf(rules).map((places) => {
    const group = groups.find((group) => group.places[0] === places[0]);
    const values = places.map((place) => points(cards[place - 1], rules));
    if (group)
      return t({
        message: `matched, ${{ score: formatScore(group.score) }}`,
        comment: "A matched column, and its score",
      });
    const terms = values.map((value, i) =>
      i === 0 ? formatScore(value) : `${value < 0 ? "−" : "+"} ${Math.abs(value)}`,
    );
    return `${terms.join(" ")} = ${formatScore(values.reduce((a, b) => a + b))}`;
  });
  return { cards, sums, total };
}
