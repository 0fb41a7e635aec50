import { CalendarDays, ChartLine, Flag, Globe, type LucideIcon, Settings, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { formatScore } from "../../cards/words.js";
import { GAME_NAMES, GAMES, type GameName } from "../../games.js";
import { ROUND_PAR } from "../../golf/round.js";
import { formatCode } from "../../protocol/code.js";
import { streak, useToday } from "../daily/days.js";
import { useDiary } from "../daily/useDiary.js";
import { dealInPlay, playGolf } from "../golf/open.js";
import { startRound } from "../golf/RoundScreen.js";
import { dealName } from "../golf/words.js";
import { matchInPlay, playMatch, progressOf } from "../match/local.js";
import { paths } from "../paths.js";
import { KeepingNote } from "../settings/Keeping.js";
import { SettingsDialog } from "../settings/SettingsDialog.js";
import { deals, matches, roundProgress, rounds } from "../storage/shelves.js";
import { Button } from "../ui/Button.js";
import { Heading } from "../ui/Heading.js";
import { useKept } from "../ui/useKept.js";
import { GameTile, type TileProps } from "./GameTile.js";
import { cardsLeftIn, InProgress, ToInProgress, usePlacesUnderWay } from "./InProgress.js";
import "./home.css";

export function Home(): ReactNode {
  const [settingsOpen, setSettingsOpen] = useKept("settings", false);
  const seat = usePlacesUnderWay().find(({ playing }) => playing);
  return (
    <main className="home felt">
      <header>
        <hgroup>
          <img src="icon.svg" alt="" />
          <Heading tab="Underpar">Underpar</Heading>
          <p className="soft">
            <ToInProgress>The lowest score wins.</ToInProgress>
          </p>
        </hgroup>
        <Button kind="icon" icon={ChartLine} to={paths.records()}>
          Records
        </Button>
        <Button kind="icon" icon={Settings} onClick={() => setSettingsOpen(true)}>
          Settings
        </Button>
      </header>
      {seat && (
        <Button kind="primary" icon={Globe} to={paths.room(seat.code)}>
          {`Back to your table, ${formatCode(seat.code)}`}
        </Button>
      )}
      <div className="games">
        <Golf />
        {GAME_NAMES.map((game) => (
          <MatchTile key={game} game={game} />
        ))}
      </div>
      <nav className="more" aria-label="More">
        <Link to={paths.practice}>Practice</Link>
        <Link to={paths.enter}>Enter a deal</Link>
        <Link to={paths.pad()}>Score pad</Link>
        <Link to={paths.newContest}>Contest</Link>
      </nav>
      <InProgress />
      <KeepingNote />
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </main>
  );
}

function Golf(): ReactNode {
  const game = dealInPlay(deals.use());
  const round = rounds.use().find((round) => roundProgress(round) !== "finished");
  const today = useToday();
  const diary = useDiary() ?? new Map();
  const [result, days] = [diary.get(today), streak(diary, today)];

  return (
    <GameTile
      name="Golf Solitaire"
      blurb="Run up and down to clear the table."
      progress={game && `${dealName(game)} · ${cardsLeftIn(game)}`}
      cards={["9C", "TH", "JS", "QD"]}
      onPlay={playGolf}
    >
      <Way icon={CalendarDays} name="Daily deal" to={paths.daily(today)}>
        {result
          ? `Scored ${formatScore(result.score)}${days > 1 ? ` · ${days} days` : ""}`
          : days > 0
            ? `Streak of ${days}`
            : "One a day, for all"}
      </Way>
      <Way icon={Flag} name="Round of nine" to={round ? paths.round(round) : startRound}>
        {round ? `Continue hole ${round.holes.length}` : `Against par ${ROUND_PAR}`}
      </Way>
    </GameTile>
  );
}

const MATCH_TILES: Readonly<Record<GameName, Pick<TileProps, "blurb" | "cards">>> = {
  family: { blurb: "The classic game. For two to six.", cards: [null, "2D", "7C", "7H"] },
  hangten: { blurb: "Pair off your ten cards. For four to six.", cards: [null, null, "KS", "KH"] },
};

function MatchTile({ game }: { readonly game: GameName }): ReactNode {
  const match = matchInPlay(matches.use(), game);
  return (
    <GameTile
      name={GAMES[game].title}
      {...MATCH_TILES[game]}
      progress={match && progressOf(match)}
      onPlay={() => playMatch(game)}
    >
      <Way icon={Globe} name="With friends" to={paths.newTable(game)}>
        Online, by link
      </Way>
      <Way icon={Users} name="New match" to={paths.setup(game)}>
        Players and rules
      </Way>
    </GameTile>
  );
}

interface WayProps {
  readonly icon: LucideIcon;
  readonly name: string;
  /** An address, or what finds one. */
  readonly to: string | (() => void);
  readonly children: string;
}

/** Another way to play a game. */
function Way({ icon: Icon, name, to, children }: WayProps): ReactNode {
  const content = (
    <>
      <Icon aria-hidden />
      <span>
        <b>{name}</b> <small className="soft">{children}</small>
      </span>
    </>
  );
  return typeof to === "string" ? (
    <Link className="way" to={to}>
      {content}
    </Link>
  ) : (
    <button className="way" type="button" onClick={to}>
      {content}
    </button>
  );
}
