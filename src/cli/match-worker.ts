import { once } from "node:events";
import { BroadcastChannel } from "node:worker_threads";
import { botMove } from "../bots.js";
import type { AnyCard } from "../cards/card.js";
import { below, type Random, type Shuffle, seededRandom, shuffler } from "../cards/random.js";
import { accept, type Result, refuse, unwrap } from "../cards/result.js";
import { quote } from "../cards/words.js";
import { type AnyMove, type AnyRecord, type AnyRules, type AnyView, GAMES, type GameName } from "../games.js";
import { advance, begin, phaseOf, totalsOf, turnOf } from "../match/match.js";
import { moveTo, noting } from "../match/record.js";
import { parseLevel } from "../match/seats.js";
import { viewOf } from "../match/view.js";

export interface Fixture {
  readonly game: GameName;
  readonly rules: AnyRules;
  readonly holes: number;
  /** Levels or commands. */
  readonly players: readonly string[];
  readonly seed: number;
  /** From 0. It also names the channel on which the main thread answers for the commands. */
  readonly number: number;
}

export interface Question {
  readonly command: string;
  readonly view: AnyView;
}

/** One player's part in a match. */
export interface Outcome {
  readonly total: number;
  readonly moves: number;
  readonly milliseconds: number;
}

export interface Played {
  readonly number: number;
  /** In the order of the players. */
  readonly outcomes: readonly Outcome[];
  /** The player in each seat. */
  readonly seating: readonly number[];
  readonly record: AnyRecord;
}

/** Each seed has many streams of numbers that have nothing to do with each other. */
const stream = (seed: number, index: number): Random => seededRandom(seed + 2 ** 32 * index);

export default async function playFixture(fixture: Fixture): Promise<Result<Played>> {
  const { rules, holes, players, seed, number } = fixture;
  const game = GAMES[fixture.game];
  // Matches come in sets with the same deals, in which each player has each seat once.
  const shift = number % players.length;
  const deals = stream(seed, 2 * (number - shift));
  const luck = stream(seed, 2 * number + 1);
  const seating = players.map((_, seat) => (seat + shift) % players.length);
  const moves: AnyMove[] = [];
  const shuffles: string[] = [];
  // Each hole has a shuffler of its own, so that a new deck in one hole does not change the deals that follow.
  const nextShuffler = (): Shuffle<AnyCard> => noting<AnyCard>(shuffler(seededRandom(below(2 ** 32, deals))), shuffles);

  let shuffle = nextShuffler();
  const setup = { rules, players: players.length, holes, dealer: below(players.length, deals) };
  let match = unwrap(begin(game, setup, shuffle));
  const clocks = players.map(() => ({ moves: 0, milliseconds: 0 }));

  while (phaseOf(match) !== "finished") {
    const seat = turnOf(match);
    if (seat === null) {
      shuffle = nextShuffler();
      match = unwrap(advance(game, match, "next", shuffle));
      moves.push("next");
      continue;
    }
    const player = seating[seat];
    const view = viewOf(game, match, seat);
    const level = parseLevel(players[player]);
    const start = performance.now();
    const answer = level.ok ? accept(botMove(level.value, view, luck)) : await ask(number, players[player], view);
    clocks[player].milliseconds += performance.now() - start;
    clocks[player].moves++;

    const played = answer.ok ? advance(game, match, answer.value, shuffle) : answer;
    if (!played.ok) {
      const fault = answer.ok ? `answered ${quote(answer.value)}, which is not a legal move.` : answer.message;
      const name = `Player ${player + 1}, ${JSON.stringify(players[player])},`;
      return refuse("bad-bot", `${name} ${fault} The view was:\n${JSON.stringify(view)}`);
    }
    match = played.value;
    moves.push(moveTo(match));
  }
  const totals = totalsOf(match);
  const outcomes = clocks.map((clock, player) => ({ ...clock, total: totals.at(player - shift) as number }));
  return accept({ number, outcomes, seating, record: { ...setup, moves, shuffles } });
}

async function ask(number: number, command: string, view: AnyView): Promise<Result<string>> {
  const channel = new BroadcastChannel(String(number));
  channel.postMessage({ command, view } satisfies Question);
  const [{ data }] = await once(channel, "message");
  channel.close();
  return data;
}
