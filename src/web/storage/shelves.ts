import * as z from "zod/mini";
import { ROUND_HOLES } from "../../golf/round.js";
import { type Dealt, GolfGame, LocalMatch, Round, Ticket } from "./formats.js";
import { type Saved, saved } from "./saved.js";

const SIZE = 12;

/** Games in progress, the latest first. A game that is left stays a while, so that leaving can be taken back. */
export interface Shelf<Game> {
  readonly use: Saved<Game[]>;
  readonly find: (key: string) => Game | undefined;
  /** Puts a game in front, in place of any with the same key. Others stay unless they are not `wanted`. */
  readonly put: (game: Game, wanted?: (other: Game) => boolean) => void;
  readonly remove: (unwanted: (game: Game) => boolean) => void;
  /** Adds, at the back, those games whose keys are not yet here. One that is here but untouched gives way. */
  readonly merge: (games: readonly Game[]) => void;
}

type Progress = "untouched" | "begun" | "finished";

/** A full shelf gives up a game that is under way only if it has no other. */
function shelf<Game>(
  name: string,
  schema: z.ZodMiniType<Game>,
  keyOf: (game: Game) => string,
  progressOf: (game: Game) => Progress,
): Shelf<Game> {
  const use = saved<Game[]>(name, z.array(schema), []);
  const change = (to: (games: Game[]) => Game[]): void => use.setState(to, true);
  const twin = (game: Game, among: readonly Game[]): Game | undefined =>
    among.find((other) => keyOf(other) === keyOf(game));
  const trimmed = (games: Game[]): Game[] =>
    games.length > SIZE
      ? games.toSpliced(
          games.findLastIndex((game, i) => i > 1 && progressOf(game) !== "begun"),
          1,
        )
      : games;
  return {
    use,
    find: (key) => use.getState().find((game) => keyOf(game) === key),
    put: (game, wanted = () => true) =>
      change((games) => trimmed([game, ...games.filter((other) => keyOf(other) !== keyOf(game) && wanted(other))])),
    remove: (unwanted) => change((games) => games.filter((game) => !unwanted(game))),
    merge: (others) =>
      change((games) => [
        ...games.map((game) => (progressOf(game) === "untouched" && twin(game, others)) || game),
        ...others.filter((other) => !twin(other, games)),
      ]),
  };
}

export const dealKey = ({ rules, deal, practice }: Dealt): string => `${rules}/${deal}${practice ? "/practice" : ""}`;

export const holeProgress = ({ moves, undone, result }: GolfGame): Progress =>
  result ? "finished" : moves + undone ? "begun" : "untouched";

export const roundProgress = ({ holes }: Round): Progress =>
  holes[ROUND_HOLES - 1]?.result ? "finished" : holeProgress(holes[0]) === "untouched" ? "untouched" : "begun";

/** Computers may turn up their cards unasked, so a match has begun once everyone has. */
export const matchProgress = ({ record, result }: LocalMatch): Progress =>
  result ? "finished" : record.moves.length < record.players ? "untouched" : "begun";

export const deals = shelf("deals", GolfGame, dealKey, holeProgress);
export const dailies = shelf("dailies", GolfGame, ({ id }) => id, holeProgress);
export const rounds = shelf("rounds", Round, dealKey, roundProgress);
export const matches = shelf("matches", LocalMatch, ({ id }) => id, matchProgress);
export const tickets = shelf(
  "tickets",
  Ticket,
  ({ room }) => room,
  ({ playing }) => (playing ? "begun" : "finished"),
);
