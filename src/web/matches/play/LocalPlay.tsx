import {
  type ComponentProps,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from "react";
import { below } from "../../../cards/random.js";
import { type AnyMove, type AnyState, type AnyView, GAMES, type GameName } from "../../../games.js";
import { phaseOf, turnOf } from "../../../match/match.js";
import type { Seat } from "../../../match/seats.js";
import { viewOf } from "../../../match/view.js";
import type { Player } from "../../base/storage/formats.js";
import { pace } from "../../base/storage/settings.js";
import { askBots } from "../../base/workers/thinkers.js";
import { UI } from "./games.js";
import { MatchScreen } from "./MatchScreen.js";
import { peopleOf } from "./people.js";

interface Playing {
  readonly game: GameName;
  readonly match: AnyState;
  readonly players: readonly Player[];
  /** A linked device made the last move. */
  readonly elsewhere?: boolean;
}

type ScreenProps = ComponentProps<typeof MatchScreen>;

/** A match among computers and the people who share this device. */
export function LocalPlay({ game, match, elsewhere, ...screen }: Playing & Omit<ScreenProps, "view">): ReactNode {
  const playing = { game, match, elsewhere, players: screen.players };
  return (
    <MatchScreen
      {...screen}
      {...useHolder(playing)}
      local
      shared={peopleOf(screen.players).length > 1}
      computers={<Computers {...playing} onMoves={screen.onMoves} />}
    />
  );
}

/** At normal speed, how long a move stays in sight before the table turns to the next person. A double tap is shorter. Where cards are secret, no speed shortens it. */
const HAND_OVER = { normal: 900, least: 450 };

/** Whether the latest input was a tap or a click. A key is never pressed twice by accident, so it need not wait. */
let tapped = false;
for (const input of ["pointerdown", "keydown"]) {
  addEventListener(input, () => (tapped = input === "pointerdown"), { capture: true });
}

/** The view of whoever holds the device. It passes to each person as their turn comes. */
function useHolder({ game, match, players }: Playing): Pick<ScreenProps, "view" | "handOver"> {
  const turn = turnOf(match);
  const mover = turn !== null && !players[turn].level ? turn : null;
  const people = peopleOf(players);
  const thisTurn = `${match.scorecard.length} ${match.hole.turnsTaken}`;
  /** `turned` is the turn for which the table has turned to the seat, and `ready` the one that its person has begun. */
  const [holder, setHolder] = useState<{ seat: Seat | null; turned?: string; ready?: string }>({
    seat: mover ?? people[0] ?? null,
  });

  const common = useMemo(() => viewOf(GAMES[game], match, null), [game, match]);
  // With secrets, a person says that the device is theirs before each turn, and sees their cards only during it.
  const secret = people.length > 1 && turn !== null && UI[game].seen?.(common) !== undefined;
  const veiled = secret && holder.ready !== thisTurn;
  const due = mover !== null && (veiled || mover !== holder.seat) ? mover : null;

  useLayoutEffect(() => {
    if (due === null) return;
    const turnTable = (): void => setHolder((old) => (old.ready === thisTurn ? old : { seat: due, turned: thisTurn }));
    if (!tapped) return turnTable();
    const timer = setTimeout(
      turnTable,
      Math.max(secret ? HAND_OVER.normal : HAND_OVER.least, HAND_OVER.normal * pace()),
    );
    return () => clearTimeout(timer);
  }, [due, secret, thisTurn]);

  const { seat } = holder;
  const view = useMemo((): AnyView => {
    if (seat === null) return { ...common, legal: phaseOf(match) === "scored" ? ["next"] : [] };
    return veiled ? { ...common, seat } : viewOf(GAMES[game], match, seat);
  }, [game, match, common, seat, veiled]);
  if (due === null) return { view };
  if (!secret) return { view, handOver: { to: due } };
  const ready = (): void => setHolder({ seat: due, ready: thisTurn });
  return { view, handOver: { to: due, ready, turned: holder.turned === thisTurn } };
}

/** At normal speed, how long a computer takes over each move, and the extra that lets a deal land. */
const BEAT = 560;
const DEALING = 600;
/** How long a linked device that made the last move has to play a computer's turn. Both playing it would split the match. */
const LEFT_TO_OTHER_DEVICE = 5000;

const sleep = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

function onVisibilityChange(changed: () => void): () => void {
  document.addEventListener("visibilitychange", changed);
  return () => document.removeEventListener("visibilitychange", changed);
}

/** Plays the computers' seats. They wait while the tab is hidden, so that no turn goes unseen. */
function Computers({ game, match, players, elsewhere, onMoves }: Playing & Pick<ScreenProps, "onMoves">): ReactNode {
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const play = useEffectEvent((move: AnyMove) => onMoves([move]));
  const seat = turnOf(match);
  const level = seat === null ? null : players[seat].level;
  useEffect(() => {
    if (!level || hidden) return;
    const thinking = new AbortController();
    const beat = (BEAT + (match.last ? 0 : DEALING)) * pace() + (elsewhere ? LEFT_TO_OTHER_DEVICE : 0);
    // The move before it is drawn first: on a slow phone the two would share a processor.
    const thought = sleep(beat / 4).then(() =>
      askBots(
        (bots) => bots.move(level, viewOf(GAMES[game], match, seat), below(2 ** 32, Math.random)),
        thinking.signal,
      ),
    );
    Promise.all([thought, sleep(beat)]).then(([move]) => thinking.signal.aborted || play(move));
    return () => thinking.abort();
  }, [game, match, seat, level, hidden, elsewhere]);
  return null;
}
