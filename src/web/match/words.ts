import { type AnyCard, cardName, formatCard, shortName } from "../../cards/card.js";
import { allOf, formatScore, oneOf } from "../../cards/words.js";
import type { AnyView } from "../../games.js";
import { historyOf, type PastTurn } from "../../match/history.js";
import type { Penalty } from "../../match/match.js";
import { splitMove } from "../../match/move.js";
import { type Seat, winners } from "../../match/seats.js";
import { capitalised } from "../ui/fields.js";
import { type Company, who, whose } from "./company.js";
import { UI } from "./games.js";

/** "the deck", "Ann's pile". */
export function sourceName(source: string, company: Company): string {
  const [verb, seat] = splitMove(source);
  return verb === "take" ? `${whose(company, seat)} pile` : `the ${verb}`;
}

const theCard = (card: AnyCard | null | undefined): string => (card ? `the ${cardName(card)}` : "a card");

/** "took Ann's 8♥". */
function taking({ source, from, taken }: PastTurn, company: Company): string {
  const card = taken ? formatCard(taken) : "a card";
  return source === "deck"
    ? `drew ${card}`
    : `took ${from === null ? `the ${source}'s` : whose(company, from)} ${card}`;
}

/** A turn in the space of a name plate. */
export function turnInBrief(turn: PastTurn, company: Company): string {
  if (turn.source === "knock") return "Knocked";
  const fate = turn.source !== "deck" || !turn.taken ? "" : turn.place === null ? ", threw it" : ", kept it";
  return capitalised(taking(turn, company)) + fate;
}

/** A whole turn, to follow its player's name. */
export function turnInFull(turn: PastTurn, company: Company): string {
  const { place, discarded, flipped } = turn;
  if (!discarded) return "knocked";
  const took = taking(turn, company);
  if (place !== null) return `${took} for place ${place}, threw ${formatCard(discarded)}`;
  return `${took}, threw it${flipped ? `, turned up place ${flipped}` : ""}`;
}

/** The latest move, as the eye sees it. */
export function announce(view: AnyView, company: Company): string {
  const { last, held, source, layouts } = view;
  if (!last) return `Hole ${view.hole}. ${who(company, view.dealer)} dealt.`;
  const name = who(company, last.seat);
  const [verb, ...places] = splitMove(last.move);
  if (source) return `${name} took ${theCard(held)} from ${sourceName(source, company)}.`;
  if (verb === "knock" || verb === "pass") return `${name} ${verb}ed.`;
  if (verb === "reveal" || verb === "flip")
    return `${name} turned up ${allOf(places.map((place) => theCard(layouts[last.seat][place - 1])))}.`;
  // A turn that has a card still to turn up is not yet among the finished ones.
  if (view.phase === "flip") return `${name} discarded ${theCard(UI[view.game].upcards(view).at(-1))}.`;
  const turn = view.turns[last.seat];
  const put = turn?.place ? `put ${theCard(turn.taken)} in place ${turn.place}, and ` : "";
  return `${name} ${put}discarded ${theCard(turn?.discarded)}.`;
}

/** A match as far as it has been scored. A view is one. */
export interface Scores {
  readonly holes: number;
  readonly scorecard: readonly (readonly number[])[];
  readonly totals: readonly number[];
  readonly penalties?: readonly Penalty[];
  /** It is a second try at one hole, which decides no match. */
  readonly practice?: boolean;
}

export const isOver = ({ holes, scorecard, practice }: Scores): boolean => !practice && scorecard.length === holes;

/** Who won the hole that has just been scored, or the match. */
export function verdict(match: Scores, company: Company): string {
  const scores = isOver(match) ? match.totals : match.scorecard[match.scorecard.length - 1];
  const seats = winners(scores);
  const verb = seats.length > 1 ? "share" : seats[0] === company.you ? "win" : "wins";
  const names = allOf(seats.map((seat) => who(company, seat)));
  return `${names} ${verb} the ${isOver(match) ? "match" : "hole"}, with ${formatScore(Math.min(...scores))}`;
}

/** The warning that the hole is about to end. */
export function lastTurns(view: AnyView, company: Company): string | undefined {
  if (view.out === null || view.turn === null) return undefined;
  const knocked = historyOf(view).some(({ source }) => source === "knock");
  return `${who(company, view.out)} ${knocked ? "knocked" : view.out === company.you ? "are out" : "is out"}: last turns!`;
}

/** What there is to do, or whom the table waits for. */
export function prompt(view: AnyView, turn: Seat, company: Company): string {
  const { phase, held, source } = view;
  const legal: readonly string[] = view.legal;
  const call = `${capitalised(whose(company, turn))} turn.`;
  const or = (move: string, words = move): string => (legal.includes(move) ? `, or ${words}` : "");
  if (legal.length === 0)
    return source ? `${who(company, turn)} took a card from ${sourceName(source, company)}.` : call;
  if (held) return `Swap the ${shortName(held)} for one of your cards${or("discard", "discard it")}.`;
  if (phase === "reveal") return `${call} Turn up ${UI[view.game].opening(view.rules)}.`;
  if (phase === "flip") return `Turn up one of your face-down cards${or("pass")}.`;
  const sources = legal
    .filter((move) => move !== "knock")
    .map((move) => (move.startsWith("take") ? "a pile" : `the ${move}`));
  return `${call} Take a card from ${oneOf([...new Set(sources)])}${or("knock")}.`;
}

/** What the coach and the review call each seat's pile. */
export const pileNames = (company: Company): string[] =>
  company.players.map((_, seat) => sourceName(`take ${seat}`, company));
