import { plural, t } from "@lingui/core/macro";
import {
  CalendarDays,
  ChartLine,
  ChevronRight,
  ClipboardList,
  Flag,
  Flame,
  Globe,
  LogIn,
  Settings,
  SquarePen,
  Target,
  Trophy,
  Users,
} from "lucide-react";
import type { ReactNode } from "react";
import { formatScore } from "../../cards/words.js";
import { GAME_NAMES, type GameName } from "../../games.js";
import { ROUND_PAR } from "../../golf/round.js";
import { streak, useToday } from "../base/days.js";
import { LanguagePicker } from "../base/language/LanguagePicker.js";
import { nameOfGame } from "../base/language/names.js";
import { paths } from "../base/paths.js";
import { HAS_SERVER } from "../base/server.js";
import type { GolfGame, LocalMatch, Round } from "../base/storage/formats.js";
import { deals, matches, roundProgress, rounds } from "../base/storage/shelves.js";
import { Button } from "../base/ui/Button.js";
import { Heading } from "../base/ui/Heading.js";
import { SettingsDialog } from "../base/ui/SettingsDialog.js";
import { useKept } from "../base/ui/useKept.js";
import { Way } from "../base/ui/Way.js";
import { matchInPlay, playMatch, progressOf } from "../matches/play/local.js";
import { useDiary } from "../solitaire/daily/useDiary.js";
import { startRound } from "../solitaire/hole/game.js";
import { dealInPlay, playGolf } from "../solitaire/hole/open.js";
import { dealName } from "../solitaire/hole/words.js";
import { Clubs } from "./Clubs.js";
import { GameTile, type TileProps } from "./GameTile.js";
import { AllInProgress, FirstInProgress } from "./InProgress.js";
import { KeepingNote } from "./settings/Keeping.js";
import { cardsLeftIn, type Unfinished, useUnfinished } from "./unfinished.js";
import "./home.css";

export function Home(): ReactNode {
  const [dialog, setDialog] = useKept<"settings" | "games" | null>("dialog", null);
  const close = (): void => setDialog(null);
  const games = useUnfinished();
  const today = useToday();
  const deal = dealInPlay(deals.use());
  const round = rounds.use().find((round) => roundProgress(round) !== "finished");
  const shelved = matches.use();
  const inPlay = GAME_NAMES.map((game) => matchInPlay(shelved, game));
  // A game that a tile continues has no row of its own.
  const onTiles = [
    deal && paths.deal(deal),
    round && paths.round(round),
    paths.daily(today),
    ...inPlay.map((match) => match && paths.match(match.game, match.id)),
  ];
  return (
    <main className="home felt">
      <header>
        <hgroup>
          <img src="icon.svg" alt="" />
          <Heading tab="Underpar">Underpar</Heading>
          <p className="soft">
            {games.length === 0 ? (
              t`The lowest score wins.`
            ) : (
              <button className="to-list" type="button" onClick={() => setDialog("games")}>
                {plural(games.length, { one: "# game in progress", other: "# games in progress" })}
                <ChevronRight aria-hidden />
              </button>
            )}
          </p>
        </hgroup>
        <LanguagePicker iconOnly />
        <Button kind="icon" icon={ChartLine} to={paths.records()}>{t`Records`}</Button>
        <Button kind="icon" icon={Settings} onClick={() => setDialog("settings")}>{t`Settings`}</Button>
      </header>
      {HAS_SERVER && <Clubs />}
      <FirstInProgress games={games.filter(({ to }) => !onTiles.includes(to))} />
      <div className="games">
        <GolfTile deal={deal} round={round}>
          <Daily today={today} begun={games.find(({ to }) => to === paths.daily(today))} />
        </GolfTile>
        {GAME_NAMES.map((game, i) => (
          <MatchTile key={game} game={game} match={inPlay[i]} />
        ))}
      </div>
      <nav className="more" aria-label={t`More ways to play`}>
        {HAS_SERVER && <Button icon={LogIn} to={paths.join}>{t`Join`}</Button>}
        {HAS_SERVER && <Button icon={Trophy} to={paths.newContest}>{t`Contest`}</Button>}
        <Button icon={Target} to={paths.practice}>{t`Practice`}</Button>
        <Button icon={ClipboardList} to={paths.pad()}>{t`Score pad`}</Button>
        <Button icon={SquarePen} to={paths.enter}>{t`Enter a deal`}</Button>
      </nav>
      <KeepingNote />
      {dialog === "settings" && <SettingsDialog onClose={close} />}
      {dialog === "games" && <AllInProgress games={games} onClose={close} />}
    </main>
  );
}

interface GolfProps {
  readonly deal?: GolfGame;
  readonly round?: Round;
  readonly children: ReactNode;
}

function GolfTile({ deal, round, children }: GolfProps): ReactNode {
  return (
    <GameTile
      name={t`Golf Solitaire`}
      blurb={t`Play up or down to clear the table.`}
      progress={deal && `${dealName(deal)} · ${cardsLeftIn(deal)}`}
      cards={["9C", "TH", "JS", "QD"]}
      onPlay={playGolf}
    >
      {children}
      <Way
        icon={Flag}
        name={t`Round of nine`}
        note={round ? t`Continue hole ${{ hole: round.holes.length }}` : t`Try to beat par ${{ par: ROUND_PAR }}`}
        to={round ? paths.round(round) : startRound}
      />
    </GameTile>
  );
}

function Daily({ today, begun }: { readonly today: string; readonly begun?: Unfinished }): ReactNode {
  const diary = useDiary() ?? new Map();
  const [result, days] = [diary.get(today), streak(diary, today)];
  const notes = [
    result ? t`Scored ${{ score: formatScore(result.score) }}` : begun?.note,
    days > 0 && plural(days, { one: "#-day streak", other: "#-day streak" }),
  ];
  return (
    <Way
      icon={days > 0 ? Flame : CalendarDays}
      name={t`Daily deal`}
      note={notes.filter(Boolean).join(" · ") || t`New every day`}
      to={paths.daily(today)}
    />
  );
}

const MATCH_TILES: Readonly<Record<GameName, Pick<TileProps, "blurb" | "cards">>> = {
  family: { blurb: t`The classic game. For two to six.`, cards: [null, "2D", "7C", "7H"] },
  hangten: { blurb: t`Make pairs from ten cards. For four to six.`, cards: [null, null, "KS", "KH"] },
};

function MatchTile({ game, match }: { readonly game: GameName; readonly match?: LocalMatch }): ReactNode {
  return (
    <GameTile
      name={nameOfGame(game)}
      {...MATCH_TILES[game]}
      progress={match && progressOf(match)}
      onPlay={() => playMatch(game)}
    >
      {HAS_SERVER && <Way icon={Globe} name={t`With friends`} note={t`Play online`} to={paths.newTable(game)} />}
      <Way icon={Users} name={t`New match`} note={t`Players and rules`} to={paths.setup(game)} />
    </GameTile>
  );
}
