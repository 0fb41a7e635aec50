// The one way to open a hole. Whether it is a single deal, a round's or the daily deal, and whether a link, a challenge
// or Enter a deal leads to it: a game that is on its shelf goes on, and only otherwise is one made.
import { useEffectEvent, useLayoutEffect } from "react";
import { navigate } from "wouter/use-hash-location";
import { dealOfHole } from "../../../golf/round.js";
import { today } from "../../base/days.js";
import { paths } from "../../base/paths.js";
import { gameById } from "../../base/storage/archive.js";
import { continues, type Dealt, isSecondTry, isWhole } from "../../base/storage/dealt.js";
import { type FinishedHole, type GolfGame, holeId, type Round } from "../../base/storage/formats.js";
import { newId } from "../../base/storage/ids.js";
import { offerGuide, useSettings } from "../../base/storage/settings.js";
import type { Shelf } from "../../base/storage/shelf.js";
import { dailies, dealKey, deals, holeProgress, roundProgress, rounds } from "../../base/storage/shelves.js";
import { cameByLink, keep, recall, useVisit } from "../../base/ui/visits.js";
import { askSolverLater } from "../../base/workers/later.js";
import { dealAnother, isOver, newGame } from "./game.js";
import { GUIDED_DEAL } from "./guide.js";

/** Brings the game under a key to the front of its shelf. If there is none that `goesOn`, it makes one. */
function open<Game>(
  shelf: Shelf<Game>,
  key: string,
  make: (replaced?: Game) => Game,
  goesOn: (shelved: Game) => boolean = () => true,
): Game {
  const shelved = shelf.find(key);
  const game = shelved && goesOn(shelved) ? shelved : make(shelved);
  shelf.put(game);
  return game;
}

/** The game under a key. It is opened with its screen, and again if another tab takes it off the shelf. */
function useOpened<Game>(shelf: Shelf<Game>, key: string, opening: () => unknown): Game | undefined {
  const game = shelf.use(() => shelf.find(key));
  const missing = !game;
  const openIt = useEffectEvent(opening);
  // biome-ignore lint/correctness/useExhaustiveDependencies: these are the two reasons to open it
  useLayoutEffect(() => void openIt(), [key, missing]);
  return game;
}

const isNewcomer = (): boolean =>
  !useSettings.getState().taught.golf && [deals, dailies, rounds].every(({ use }) => use.getState().length === 0);

/** A player's first hole is guided, unless a link led straight to it. */
const newHole = (dealt: Dealt): GolfGame => ({
  ...newGame(dealt),
  guided: (!cameByLink() && isNewcomer() && offerGuide("golf")) || undefined,
});

/** A shelf keeps few finished games, so an older one is made again from its result. */
function finishedHole(result: FinishedHole): GolfGame {
  const { id, rules, deal, moves, assisted, daily, round } = result;
  return { id, rules, deal, moves, assisted, daily, round, undone: "", result };
}

const isBegun = (game: GolfGame): boolean => holeProgress(game) === "begun";

/** The single deal that Home offers to continue. */
export function dealInPlay(games: readonly GolfGame[]): GolfGame | undefined {
  const latest = games.find((game) => !isSecondTry(game));
  return latest && !isOver(latest) ? latest : undefined;
}

/** Goes to the single deal in play, or to a new one. */
export function playGolf(): void {
  const dealt = dealInPlay(deals.use.getState()) ?? (isNewcomer() && GUIDED_DEAL);
  if (dealt) navigate(paths.deal(dealt));
  else void dealAnother();
}

/** A board from the middle of a game is played as practice, since its score is no hole's. */
const asPlayed = ({ rules, deal, practice }: Dealt): Dealt => ({
  rules,
  deal,
  practice: practice || !(isWhole({ rules, deal }) || deals.find(dealKey({ rules, deal }))?.moves) || undefined,
});

/**
 * Opens a single deal. A game's cards change as they are named or corrected, so its old address leads on to it.
 * A finished game is dealt again, as assisted since its stock is known, unless it is the latest or the one last `seen`.
 */
function openDeal(dealt: Dealt, seen?: string, assisted = false): GolfGame {
  const shelved = deals.use.getState();
  const game =
    deals.find(dealKey(dealt)) ??
    shelved.find(({ id }) => id === seen) ??
    shelved.find((game) => isBegun(game) && continues(game, dealt));
  return open(
    deals,
    dealKey(game ?? dealt),
    (replaced) => ({ ...newHole(dealt), assisted: assisted || replaced !== undefined }),
    (game) => !isOver(game) || game === shelved[0] || game.id === seen,
  );
}

export function useDeal(link: Dealt): GolfGame | undefined {
  const dealt = asPlayed(link);
  return useOpened(deals, dealKey(dealt), () => {
    const visit = useVisit.getState();
    const game = openDeal(dealt, recall(visit, "game"));
    keep(visit, "game", game.id);
    if (dealKey(game) !== dealKey(dealt)) navigate(paths.deal(game), { replace: true });
  });
}

/** Goes to a deal that the player has entered. */
export const playEntered = (dealt: Dealt, assisted: boolean): void =>
  navigate(paths.deal(openDeal(asPlayed(dealt), undefined, assisted)));

/**
 * Saves a single deal, and gives the game to show. If its cards have changed, so has its key. Another game that is under
 * way with just those cards is never overwritten: both stay as they were, and that one is given.
 */
export function saveDeal(game: GolfGame): GolfGame {
  const other = deals.find(dealKey(game));
  if (other && other.id !== game.id && isBegun(other)) return other;
  deals.put(game);
  if (other?.id !== game.id) deals.remove((old) => old.id === game.id && dealKey(old) !== dealKey(game));
  return game;
}

export function withNextHole(round: Round): Round {
  const deal = String(dealOfHole(BigInt(round.deal), round.holes.length));
  const hole = { ...newHole({ rules: round.rules, deal }), id: holeId(round.id, deal), round: round.id };
  return { ...round, holes: [...round.holes, hole] };
}

export function useRound({ rules, deal }: Dealt): Round | undefined {
  const key = dealKey({ rules, deal });
  return useOpened(rounds, key, () => open(rounds, key, () => withNextHole({ id: newId(), rules, deal, holes: [] })));
}

export function useDaily(day: string): GolfGame | undefined {
  // A day has one id on every device, so its deal counts once.
  const id = `daily-${day}`;
  return useOpened(dailies, id, async () => {
    if (dailies.find(id)) return;
    const [deal, past] = await Promise.all([askSolverLater((solver) => solver.dailyDeal(day)), gameById(id)]);
    open(dailies, id, () =>
      past?.game === "golf"
        ? finishedHole(past)
        : { ...newHole({ rules: "golf", deal: String(deal) }), id, daily: { day, late: day < today() } },
    );
  });
}

/** Puts a finished deal or round back on its shelf, unless the player is playing it again. */
export function reopen(results: readonly FinishedHole[]): void {
  const holes = results.map(finishedHole);
  const [{ rules, deal, round: id }] = holes;
  const key = dealKey({ rules, deal });
  if (holes.length > 1 && id) {
    const isAgain = (round: Round): boolean => roundProgress(round) === "begun";
    open(rounds, key, () => ({ id, rules, deal, holes }), isAgain);
  } else open(deals, key, () => ({ ...holes[0], daily: undefined, round: undefined }), isBegun);
}
