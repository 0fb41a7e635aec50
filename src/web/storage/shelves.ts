import * as z from "zod/mini";
import { ROUND_HOLES } from "../../golf/round.js";
import { GolfGame, LocalMatch, Round, Ticket } from "./formats.js";
import { type Saved, saved } from "./saved.js";

const SIZE = 12;

/** Games in progress, the latest first. A game that is left stays a while, so that leaving can be taken back. */
export interface Shelf<Game> {
  readonly use: Saved<Game[]>;
  readonly find: (key: string) => Game | undefined;
  /** Puts a game in front, in place of any with the same key. */
  readonly put: (game: Game) => void;
  readonly keep: (wanted: (game: Game) => boolean) => void;
  /** Adds, at the back, those games whose keys are not yet here. */
  readonly merge: (games: readonly Game[]) => void;
}

/** A full shelf gives up its oldest `spare` game, or else its oldest. */
function shelf<Game>(
  name: string,
  schema: z.ZodMiniType<Game>,
  keyOf: (game: Game) => string,
  spare: (game: Game) => boolean,
): Shelf<Game> {
  const use = saved<Game[]>(name, z.array(schema), []);
  const find = (key: string): Game | undefined => use.getState().find((game) => keyOf(game) === key);
  const change = (to: (games: Game[]) => Game[]): void => use.setState(to, true);
  const trimmed = (games: Game[]): Game[] => {
    if (games.length <= SIZE) return games;
    const oldest = games.findLastIndex((game, i) => i > 1 && spare(game));
    return games.toSpliced(oldest, 1);
  };
  return {
    use,
    find,
    put: (game) => change((games) => trimmed([game, ...games.filter((other) => keyOf(other) !== keyOf(game))])),
    keep: (wanted) => change((games) => games.filter(wanted)),
    merge: (others) => change((games) => [...games, ...others.filter((game) => !find(keyOf(game)))]),
  };
}

export const dealKey = ({ rules, deal }: Pick<GolfGame, "rules" | "deal">): string => `${rules}/${deal}`;

const isSpare = ({ moves, undone, result }: GolfGame): boolean => moves + undone === "" || result !== undefined;

export const deals = shelf("deals", GolfGame, dealKey, isSpare);
export const dailies = shelf("dailies", GolfGame, ({ id }) => id, isSpare);
export const rounds = shelf(
  "rounds",
  Round,
  dealKey,
  ({ holes }) => holes[0].moves === "" || holes[ROUND_HOLES - 1]?.result !== undefined,
);
export const matches = shelf(
  "matches",
  LocalMatch,
  ({ id }) => id,
  () => false,
);
export const tickets = shelf(
  "tickets",
  Ticket,
  ({ room }) => room,
  () => false,
);
