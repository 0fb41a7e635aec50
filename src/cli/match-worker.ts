import { once } from "node:events";
import { BroadcastChannel } from "node:worker_threads";
import { below, type Random, type Shuffle, seededRandom, shuffler } from "../cards/random.js";
import { accept, type Result, refuse, unwrap } from "../cards/result.js";
import { quote } from "../cards/words.js";
import { BOTS } from "../hangten/bots/index.js";
import { parseLevel } from "../hangten/bots/levels.js";
import { MAX_HOLES, phaseOf, play, startMatch, totalsOf, turnOf } from "../hangten/match.js";
import type { Rules } from "../hangten/presets.js";
import { type BotView, viewOf } from "../hangten/view.js";

export interface Fixture {
  readonly rules: Rules;
  /** Levels or commands. */
  readonly players: readonly string[];
  readonly seed: number;
  /** From 0. It also names the channel on which the main thread answers for the commands. */
  readonly number: number;
}

export interface Question {
  readonly command: string;
  readonly view: BotView;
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
}

/** Each seed has many streams of numbers that have nothing to do with each other. */
const stream = (seed: number, index: number): Random => seededRandom(seed + 2 ** 32 * index);

export default async function playFixture({ rules, players, seed, number }: Fixture): Promise<Result<Played>> {
  // Matches come in sets with the same deals, in which each player has each seat once.
  const shift = number % players.length;
  const deals = stream(seed, 2 * (number - shift));
  const luck = stream(seed, 2 * number + 1);
  // Each hole has a shuffler of its own, so that a new deck in one hole does not change the deals that follow.
  const nextShuffler = (): Shuffle => shuffler(seededRandom(below(2 ** 32, deals)));

  let shuffle = nextShuffler();
  const setup = { rules, players: players.length, holes: MAX_HOLES, dealer: below(players.length, deals) };
  let match = unwrap(startMatch(setup, shuffle));
  const clocks = players.map(() => ({ moves: 0, milliseconds: 0 }));

  while (phaseOf(match) !== "finished") {
    const seat = turnOf(match);
    if (seat === null) {
      shuffle = nextShuffler();
      match = unwrap(play(match, "next", shuffle));
      continue;
    }
    const player = (seat + shift) % players.length;
    const view = viewOf(match, seat);
    const level = parseLevel(players[player]);
    const start = performance.now();
    const answer = level.ok ? accept(BOTS[level.value](view, luck)) : await ask(number, players[player], view);
    clocks[player].milliseconds += performance.now() - start;
    clocks[player].moves++;

    const played = answer.ok ? play(match, answer.value, shuffle) : answer;
    if (!played.ok) {
      const fault = answer.ok ? `answered ${quote(answer.value)}, which is not a legal move.` : answer.message;
      const name = `Player ${player + 1}, ${JSON.stringify(players[player])},`;
      return refuse("bad-bot", `${name} ${fault} The view was:\n${JSON.stringify(view)}`);
    }
    match = played.value;
  }
  const totals = totalsOf(match);
  const outcomes = clocks.map((clock, player) => ({ ...clock, total: totals.at(player - shift) as number }));
  return accept({ number, outcomes });
}

async function ask(number: number, command: string, view: BotView): Promise<Result<string>> {
  const channel = new BroadcastChannel(String(number));
  channel.postMessage({ command, view } satisfies Question);
  const [{ data }] = await once(channel, "message");
  channel.close();
  return data;
}
