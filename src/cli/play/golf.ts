import { randomInt } from "node:crypto";
import { cardName, parseCard } from "../../cards/card.js";
import { accept, type Result, refuse, unwrap } from "../../cards/result.js";
import { quote } from "../../cards/words.js";
import { parseRealBoard } from "../../golf/board.js";
import { hint, sightOf } from "../../golf/caddie/index.js";
import { deal } from "../../golf/deal.js";
import { DEFAULT_RULES, type Rules } from "../../golf/presets.js";
import type { Goal } from "../../golf/review.js";
import { DRAW, play } from "../../golf/rules.js";
import { firstWinnable } from "../../golf/winnable.js";
import { readBoard } from "../shared/board.js";
import { fail } from "../shared/options.js";
import { golfHelp, type Hole, showGolf, showHint } from "./golf-screen.js";
import { isLive, pressedKeys, showScreen, typedLines } from "./terminal.js";

const RANDOM_DEALS = 1_000_000_000;

/** Through a pipe, a command may be spelt out. */
const WORDS = new Map(
  Object.entries({ draw: DRAW, undo: "u", hint: "h", restart: "r", new: "n", help: "?", quit: "q" }),
);

interface Options {
  readonly deal?: bigint;
  readonly rules?: Rules;
  readonly winnable?: boolean;
  readonly goal: Goal;
  readonly gone?: readonly string[];
}

interface State extends Hole {
  /** The cards are real, and the player says which one each draw turns up. */
  readonly faceDown?: boolean;
  /** While a draw waits for its card: what has been typed of it. */
  readonly typed?: string;
  /** What undo goes back to. That includes the game before a restart or a new deal, so no key loses a game. */
  readonly before?: State;
}

export async function playGolf(file: string | undefined, options: Options): Promise<void> {
  if (file && options.deal) fail("Give a file or --deal, not both.");
  if (file === "-") fail("Standard input is for your moves, so give the board as a file.");
  if (!file && options.gone) fail("--gone goes with a board, so give its file.");
  const board = file ? unwrap(parseRealBoard(await readBoard(file), options)) : undefined;
  const rules = board?.position.rules ?? options.rules ?? DEFAULT_RULES;
  const anyDeal = (): bigint => {
    const number = BigInt(randomInt(1, RANDOM_DEALS));
    return options.winnable ? firstWinnable(number, rules) : number;
  };
  const dealt = (number: bigint, before?: State): State => {
    const start = deal(number, rules);
    return { name: `deal ${number}`, start, position: start, before };
  };

  function after(state: State, key: string): Result<State> {
    if (key === "u") return state.before ? accept(state.before) : refuse("no-undo", "There is nothing to undo.");
    if (key === "r") return accept({ ...state, position: state.start, typed: undefined, before: state });
    if (key === "n") return accept(dealt(anyDeal(), state));
    if (state.typed !== undefined) return turnUp(state, state.typed + key);
    if (!/^[1-7d ]$/.test(key)) return refuse("unknown-key", `${quote(key)} does nothing here. Press ? for help.`);
    const move = key === " " ? DRAW : key;
    const played = play(state.position, move);
    if (!played.ok) return played;
    return accept({
      ...state,
      before: state,
      ...(state.faceDown && move === DRAW ? { typed: "" } : { position: played.value }),
    });
  }

  let state: State = board ? { ...board, name: "your board", start: board.position } : dealt(options.deal ?? anyDeal());
  await showScreen(...showGolf(state, ""));
  for await (const keys of isLive ? keysOneByOne() : keysByLine()) {
    let message = "";
    for (const key of keys) {
      // In a card, q is a queen and h is hearts.
      const command = state.typed === undefined ? key : "";
      if (command === "q") return;
      if (key === "?") message = golfHelp(rules);
      else if (command === "h") message = showHint(hint(sightOf(state.position), options.goal));
      else {
        const next = after(state, key);
        if (next.ok) state = next.value;
        else message = next.message;
        if (!next.ok && state.typed) state = { ...state, typed: "" };
      }
      // The rest of a line was typed without having seen this.
      if (message) break;
    }
    const question = state.typed === undefined ? "" : `Which card did you turn? Type it, such as 8h: ${state.typed}`;
    await showScreen(...showGolf(state, message), question);
  }
}

/** Once `typed` is a whole card, it becomes the next of the stock, and is drawn. */
function turnUp(state: State, typed: string): Result<State> {
  if (/^([1-9atjqk]|10)$/.test(typed)) return accept({ ...state, typed });
  const card = parseCard(typed);
  if (!card.ok) return card;
  const { start, position } = state;
  if (!position.stock.includes(card.value))
    return refuse("not-in-stock", `The ${cardName(card.value)} is not in the stock.`);
  const stock = position.stock.filter((other) => other !== card.value);
  return accept({
    ...state,
    typed: undefined,
    start: { ...start, stock: [...start.stock.slice(0, -position.stock.length), card.value, ...stock] },
    position: { ...position, foundation: card.value, stock },
  });
}

async function* keysOneByOne(): AsyncGenerator<string[]> {
  for await (const key of pressedKeys()) yield [key];
}

/** A line holds commands, and lines of play such as "2d71". Any other word is kept whole, to be refused whole. */
async function* keysByLine(): AsyncGenerator<string[]> {
  for await (const line of typedLines()) {
    const words = line.match(/[^\s,]+/g) ?? [];
    if (words.length > 0) yield words.flatMap((word) => WORDS.get(word) ?? (/^[1-7d]+$/.test(word) ? [...word] : word));
  }
}
