import { type ReactNode, useCallback } from "react";
import { Redirect } from "wouter";
import { navigate } from "wouter/use-hash-location";
import { formatScore } from "../../cards/words.js";
import { GAMES } from "../../games.js";
import { PRESETS } from "../../golf/presets.js";
import { PAR } from "../../golf/rules.js";
import { presetOf } from "../../match/game.js";
import { paths } from "../paths.js";
import { gamesOfPreset, latestGame, useArchive } from "../storage/archive.js";
import type { Summary } from "../storage/database.js";
import { useSettings } from "../storage/settings.js";
import { Choice, named, Toggle } from "../ui/fields.js";
import { Page } from "../ui/Page.js";
import { useKept } from "../ui/useKept.js";
import { Handicap } from "./Handicap.js";
import { History } from "./History.js";
import { counts, entriesOf, roundTotals, summarise } from "./summary.js";
import { ScoreTrend } from "./Trend.js";
import { formatMean } from "./words.js";
import "./records.css";

const RECORDED = { golf: { title: "Golf Solitaire", presets: PRESETS }, ...GAMES };
type Recorded = keyof typeof RECORDED;
const NAMES = Object.keys(RECORDED) as Recorded[];

/** The preset that a game was last set to. */
function usualPreset(game: Recorded): string {
  const settings = useSettings.getState();
  return game === "golf" ? settings.golfRules : presetOf(settings[game].rules);
}

/** The first release's links name only a preset. Its two games had none in common. */
export default function Records({
  game,
  preset = "",
}: {
  readonly game?: string;
  readonly preset?: string;
}): ReactNode {
  const shown = NAMES.find((name) => name === (game ?? name) && Object.hasOwn(RECORDED[name].presets, preset));
  return shown ? <OfPreset game={shown} preset={preset} /> : <LastPlayed />;
}

function LastPlayed(): ReactNode {
  const latest = useArchive(latestGame);
  if (latest === undefined) return null;
  const game = NAMES.find((name) => name === latest?.game);
  const known = latest && game && Object.hasOwn(RECORDED[game].presets, latest.preset);
  return (
    <Redirect replace to={known ? paths.records(game, latest.preset) : paths.records("golf", usualPreset("golf"))} />
  );
}

function OfPreset({ game, preset }: { readonly game: Recorded; readonly preset: string }): ReactNode {
  const all = useArchive(useCallback(() => gamesOfPreset(game, preset), [game, preset]));
  const [withAssisted, setWithAssisted] = useKept("assisted", true);
  const show = (game: Recorded, preset = usualPreset(game)): void =>
    navigate(paths.records(game, preset), { replace: true });

  const wanted = ({ assisted }: Summary): boolean => withAssisted || !assisted;
  const games = all?.filter((game) => counts(game) && wanted(game)) ?? [];
  const entries = all && entriesOf(all).filter((entry) => entry.some(wanted));
  return (
    <Page title="Records">
      <div className="filters">
        <Choice
          label="Game"
          options={NAMES.map((value) => ({ value, name: RECORDED[value].title }))}
          value={game}
          onChange={show}
        />
        <Choice
          label="Preset"
          options={named(Object.keys(RECORDED[game].presets))}
          value={preset}
          onChange={(preset) => show(game, preset)}
        />
      </div>
      {game === "golf" && <Handicap />}
      {entries?.length === 0 && (
        <p className="panel soft">Nothing here yet. Each game that you finish is recorded, once.</p>
      )}
      {games.length > 0 && <Figures games={games} isGolf={game === "golf"} />}
      {games.length > 1 && <ScoreTrend games={games} par={game === "golf" ? PAR : undefined} />}
      <Toggle
        label="Count assisted games"
        note="Those that used undo, a hint, the coach or the live signal, or a deal met before."
        on={withAssisted}
        onChange={setWithAssisted}
      />
      {entries && entries.length > 0 && <History entries={entries} />}
    </Page>
  );
}

/** The score comes first, since over half of all Golf deals cannot be won. */
function Figures({ games, isGolf }: { readonly games: readonly Summary[]; readonly isGolf: boolean }): ReactNode {
  const { games: played, wins, underPar, placing, mean, best, streak, longestStreak } = summarise(games);
  const share = (part: number): string => `${Math.round((100 * part) / played)}%`;
  const rounds = roundTotals(games);
  const scores = isGolf
    ? { "Mean score": formatMean(mean), "Best score": formatMean(best), "Under par": share(underPar) }
    : { "Mean a hole": formatMean(mean), "Best a hole": formatMean(best), "Mean placing": formatMean(placing) };
  const rest = {
    ...(rounds.length > 0 && { "Best round": formatScore(Math.min(...rounds)) }),
    Games: played,
    Wins: wins,
    "Win rate": share(wins),
    "Win streak": streak,
    "Best streak": longestStreak,
    Assisted: games.filter(({ assisted }) => assisted).length,
  };
  return [scores, rest].map((figures, i) => (
    <dl key={i} className={figures === scores ? "figures" : "figures lesser"}>
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name} className={figures === scores ? "panel" : undefined}>
          <dt className="soft small">{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  ));
}
