import { formatCard } from "../../cards/card.js";
import { ranksWord, theCard } from "../../cards/names.js";
import { say } from "../../cards/say.js";
import { listOf, paragraph, type Sentence, sentence, tenths } from "../../cards/sentence.js";
import { cardsLeft, legalPlays } from "../rules.js";
import type { Hint, ScoreHint } from "./index.js";
import { longestRun, type Reason, reasonFor } from "./reason.js";
import { afterPlays, cardsPlayed, type Sight, stockSize } from "./sight.js";

// All that the caddie says. It needs no search, so a page can import it.

/** A certainty that is added up from fractions can fall just short of 1. */
const CERTAIN = 1 - 1e-12;

/** A chance in whole per cent, never rounded to a certainty. */
export function percent(odds: number): string {
  const whole = Math.round(100 * odds);
  if (whole === 0 && odds > 0) return say(sentence("under 1%"));
  return say(whole === 100 && odds < CERTAIN ? sentence("over 99%") : sentence("{whole}%", { whole }));
}

/** An estimate is never called certain, either way. */
function chance({ odds, exact }: Pick<Hint, "odds" | "exact">): Sentence {
  const whole = Math.round(100 * odds);
  if (exact && odds === 0) return sentence("Chance to win: none");
  if (exact && odds >= CERTAIN) return sentence("Chance to win: certain");
  if (!exact && whole > 0 && whole < 100) return sentence("Chance to win: about {chance}", { chance: percent(odds) });
  return sentence("Chance to win: {chance}", { chance: percent(Math.min(Math.max(odds, 0.001), 0.999)) });
}

/** Strokes to a tenth, with a true minus sign. */
export const formatStrokes = (strokes: number): string => say(sentence("{strokes}", { strokes: tenths(strokes) }));

/** The figure that a hint plays for: "Expected score: about 3.2", "Chance to win: certain". */
export function formatFigure(hint: Hint | ScoreHint): string {
  if ("odds" in hint) return say(chance(hint));
  const facts = { score: tenths(hint.expected) };
  return say(
    hint.exact ? sentence("Expected score: {score}", facts) : sentence("Expected score: about {score}", facts),
  );
}

/**
 * The advice to play `run` and then draw, with every card named, and a reason. The reason compares it with the run that
 * was `played` from the same sight, or else with the longest.
 */
export function formatAdvice(sight: Sight, run: string, played?: string): string {
  if (cardsLeft(sight) === 0) return say(sentence("You have won this hole."));
  if (!run && stockSize(sight) === 0) return say(sentence("No move is left."));
  const rival = played === undefined ? "longest" : played ? "yours" : "draw";
  return say(paragraph(runWords(sight, run), reasonWords(reasonFor(sight, run, played ?? longestRun(sight)), rival)));
}

function runWords(sight: Sight, run: string): Sentence {
  const end = afterPlays(sight, run);
  const kept = legalPlays(end).flatMap((move) => cardsPlayed(end, move));
  const [first, ...rest] = cardsPlayed(sight, run);
  if (!first && kept.length === 0) return sentence("No card can be played, so draw.");
  // An empty foundation takes too many to name.
  const keeping =
    kept.length > 3
      ? sentence("Keep the other cards for later.")
      : kept.length > 0 && sentence("Keep {cards} for later.", { cards: listOf(kept.map(formatCard)) });
  if (!first) return paragraph(sentence("Draw now."), keeping);
  const plays =
    rest.length > 0
      ? sentence("Play {card}, then {cards}.", { card: theCard(first), cards: listOf(rest.map(formatCard)) })
      : sentence("Play {card}.", { card: theCard(first) });
  return cardsLeft(end) === 0 || stockSize(sight) === 0 ? plays : paragraph(plays, sentence("Then draw."), keeping);
}

/** `rival` is the other choice: the longest run, the player's own, or a draw with no card played. */
function reasonWords(reason: Reason, rival: "longest" | "yours" | "draw"): Sentence {
  switch (reason.code) {
    case "clears":
      return sentence("That clears the table.");
    case "last-run":
      return sentence("The stock is empty, and this leaves the fewest cards: {left}.", { left: reason.left });
    case "stranded":
      return sentence(
        "{rival, select, longest {The longest run} yours {Your run} other {Drawing at once}} leaves no card to play {card} on.",
        { rival, card: theCard(reason.card) },
      );
    case "outnumbered":
      return sentence(
        "{rival, select, longest {The longest run} yours {Your run} other {Drawing at once}} leaves {cards} {ranks}, but only {neighbours, plural, one {# card} other {# cards}} to play them on.",
        { rival, cards: reason.cards, ranks: ranksWord(reason.rank), neighbours: reason.neighbours },
      );
    case "broken-run":
      return sentence(
        "{rival, select, yours {Your run} other {The longest run}} uses {card}, which you need later for a run of {length}.",
        { rival, card: theCard(reason.card), length: reason.length },
      );
    case "tall-column":
      return sentence(
        "{rival, select, longest {The longest run} yours {Your run} other {Drawing at once}} leaves {height} cards in column {column}.",
        { rival, height: reason.height, column: reason.column + 1 },
      );
    case "longer":
      return sentence(
        "{rival, select, longest {The longest run} yours {Your run} other {Drawing at once}} leaves {more, plural, one {# more card} other {# more cards}} on the table.",
        { rival, more: reason.more },
      );
    case "outs":
      return outsWords(reason.outs, reason.unseen);
  }
}

function outsWords(outs: number, unseen: number): Sentence {
  if (outs === 0) return sentence("No card in the stock starts a run.");
  if (outs === unseen) return sentence("Any card in the stock starts a run.");
  return sentence("Of the {unseen} cards in the stock, {outs, plural, one {# starts} other {# start}} a run.", {
    outs,
    unseen,
  });
}
