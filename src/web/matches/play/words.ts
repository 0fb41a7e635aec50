// What the table says of a hole in play. A sentence about "you" and one about a named player are separate messages.
import { t } from "@lingui/core/macro";
import { type AnyCard, formatCard } from "../../../cards/card.js";
import { theCard, theRank } from "../../../cards/names.js";
import type { AnyView } from "../../../games.js";
import { historyOf, type PastTurn } from "../../../match/history.js";
import { splitMove } from "../../../match/move.js";
import type { Seat } from "../../../match/seats.js";
import { formatList } from "../../base/language/formats.js";
import { joinSentences, say } from "../../base/language/say.js";
import { UI } from "./games.js";
import { type Lineup, subjectOf } from "./lineup.js";

const named = (card: AnyCard | null | undefined): string => say(theCard(card as AnyCard));

/** How a past turn began. It stands under its player's name, so it has no subject. */
function taking({ source, from, taken }: PastTurn, lineup: Lineup): string {
  if (source === "knock") return t({ message: "Knocked", comment: "A past turn, shown under its player's name" });
  if (!taken) return t({ message: "Drew a card", comment: "A past turn, shown under its player's name" });
  const card = formatCard(taken);
  if (source === "deck") return t({ message: `Drew ${card}`, comment: "A past turn. The card is like 8♥" });
  if (from === null) return t({ message: `Took ${card}`, comment: "A past turn: took a face-up card, like 8♥" });
  const { you, name } = subjectOf(lineup, from);
  return you
    ? t({ message: `Took your ${card}`, comment: "A past turn: took the card that you discarded. Keep it short" })
    : t({ message: `Took ${name}'s ${card}`, comment: "A past turn: took that player's discard. Keep it short" });
}

/** A turn in the space of a name plate. */
export function turnInBrief(turn: PastTurn, lineup: Lineup): string {
  if (turn.source !== "deck" || !turn.taken) return taking(turn, lineup);
  const card = formatCard(turn.taken);
  return turn.place === null
    ? t({ message: `Discarded ${card}`, comment: "A past turn, shown under its player's name. Keep it short" })
    : t({ message: `Kept ${card}`, comment: "A past turn: drew this card from the deck, and kept it. Keep it short" });
}

/** Each step of a turn. */
export function turnInFull(turn: PastTurn, lineup: Lineup): string {
  const { place, discarded, flipped } = turn;
  const steps = [
    taking(turn, lineup),
    place !== null && t({ message: `Put it in place ${place}`, comment: "A step of a past turn" }),
    discarded && t`Discarded ${{ card: formatCard(discarded) }}`,
    flipped && t({ message: `Turned up place ${{ place: flipped }}`, comment: "A step of a past turn" }),
  ];
  return steps.filter(Boolean).join(" · ");
}

/** A seat has taken a card with the move `source`. The card is `null` if it comes from the deck and cannot be seen. */
export function took(lineup: Lineup, seat: Seat, source: string, taken: AnyCard | null): string {
  const { you, name } = subjectOf(lineup, seat);
  if (!taken) return you ? t`You took a card from the deck.` : t`${name} took a card from the deck.`;
  const card = named(taken);
  if (source === "deck") return you ? t`You took ${card} from the deck.` : t`${name} took ${card} from the deck.`;
  if (source === "pile") return you ? t`You took ${card} from the pile.` : t`${name} took ${card} from the pile.`;
  if (source === "centre") return you ? t`You took ${card} from the centre.` : t`${name} took ${card} from the centre.`;
  const { you: yours, name: owner } = subjectOf(lineup, splitMove(source)[1]);
  if (yours) return t`${name} took ${card} from your pile.`;
  return you ? t`You took ${card} from ${owner}'s pile.` : t`${name} took ${card} from ${owner}'s pile.`;
}

export function discarded(lineup: Lineup, seat: Seat, discard: AnyCard | null | undefined): string {
  const { you, name } = subjectOf(lineup, seat);
  const card = named(discard);
  return you ? t`You discarded ${card}.` : t`${name} discarded ${card}.`;
}

/** The card is `null` if it lies face down. */
export function placed(lineup: Lineup, seat: Seat, taken: AnyCard | null, place: number): string {
  const { you, name } = subjectOf(lineup, seat);
  if (!taken) return you ? t`You put a card in place ${place}.` : t`${name} put a card in place ${place}.`;
  const card = named(taken);
  return you ? t`You put ${card} in place ${place}.` : t`${name} put ${card} in place ${place}.`;
}

/** A move that needs no card. */
export function called(lineup: Lineup, seat: Seat, move: "knock" | "pass"): string {
  const { you, name } = subjectOf(lineup, seat);
  if (move === "knock") return you ? t`You knocked.` : t`${name} knocked.`;
  return you ? t`You passed.` : t`${name} passed.`;
}

/** The latest move, as the eye sees it. */
export function announce(view: AnyView, lineup: Lineup): string {
  const { hole, last, held, source, layouts } = view;
  const seat = last?.seat ?? view.dealer;
  const { you, name } = subjectOf(lineup, seat);
  if (!last) return you ? t`You dealt hole ${hole}.` : t`${name} dealt hole ${hole}.`;
  const [verb, ...places] = splitMove(last.move);
  if (source) return took(lineup, seat, source, held);
  if (verb === "knock" || verb === "pass") return called(lineup, seat, verb);
  if (verb === "reveal" || verb === "flip") {
    const cards = formatList(places.map((place) => named(layouts[seat][place - 1])));
    return you ? t`You turned up ${cards}.` : t`${name} turned up ${cards}.`;
  }
  // A turn that has a card still to turn up is not yet among the finished ones.
  if (view.phase === "flip") return discarded(lineup, seat, UI[view.game].upcards(view).at(-1));
  const turn = view.turns[seat];
  const discard = discarded(lineup, seat, turn?.discarded);
  return turn?.place ? joinSentences(placed(lineup, seat, turn.taken, turn.place), discard) : discard;
}

/** The warning that the hole is about to end. */
export function lastTurns(view: AnyView, lineup: Lineup): string | undefined {
  if (view.out === null || view.turn === null) return undefined;
  const { you, name } = subjectOf(lineup, view.out);
  if (historyOf(view).some(({ source }) => source === "knock"))
    return you ? t`You knocked: last turns!` : t`${name} knocked: last turns!`;
  return you ? t`You have finished: last turns!` : t`${name} has finished: last turns!`;
}

/** What there is to do, or whom the table waits for. */
export function prompt(view: AnyView, turn: Seat, lineup: Lineup): string {
  const { phase, held, source } = view;
  const legal: readonly string[] = view.legal;
  const { you, name } = subjectOf(lineup, turn);
  const call = you ? t`Your turn.` : t`${name}'s turn.`;
  if (legal.length === 0) return source ? took(lineup, turn, source, held) : call;
  if (held) {
    const card = say(theRank(held));
    return legal.includes("discard")
      ? t`Swap ${card} for one of your cards, or discard it.`
      : t`Swap ${card} for one of your cards.`;
  }
  if (phase === "reveal") return joinSentences(call, UI[view.game].opening(view.rules));
  if (phase === "flip")
    return legal.includes("pass")
      ? t`Turn up one of your face-down cards, or pass.`
      : t`Turn up one of your face-down cards.`;
  return joinSentences(call, UI[view.game].drawing(legal));
}
