import { t } from "@lingui/core/macro";
import { type ReactNode, useCallback, useMemo } from "react";
import { Redirect } from "wouter";
import { navigate } from "wouter/use-hash-location";
import { formatScore } from "../../../cards/words.js";
import { GAMES } from "../../../games.js";
import { PRESETS } from "../../../golf/presets.js";
import { PAR } from "../../../golf/rules.js";
import { presetOf } from "../../../match/game.js";
import { allPlayed } from "../../base/bests/played.js";
import { counts, entriesOf, longestRun, roundTotals, summarise } from "../../base/bests/summary.js";
import { formatNumber, formatPercent } from "../../base/language/formats.js";
import { nameOfGame, nameOfPreset } from "../../base/language/names.js";
import { paths } from "../../base/paths.js";
import { latestGame, useArchive } from "../../base/storage/archive.js";
import type { HoleSummary, Summary } from "../../base/storage/database.js";
import { useSettings } from "../../base/storage/settings.js";
import { Choice, Toggle } from "../../base/ui/fields.js";
import { Page } from "../../base/ui/Page.js";
import { useKept } from "../../base/ui/useKept.js";
import { Handicap } from "./Handicap.js";
import { History } from "./History.js";
import { MilestoneList } from "./MilestoneList.js";
import { ScoreTrend } from "./Trend.js";
import { formatMean } from "./words.js";
import "./records.css";

const RECORDED = { golf: { presets: PRESETS }, ...GAMES };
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
  const played = useArchive(useCallback(() => allPlayed(game), [game]));
  const all = useMemo(() => played?.filter((one) => one.preset === preset), [played, preset]);
  const [withAssisted, setWithAssisted] = useKept("assisted", true);
  const show = (game: Recorded, preset = usualPreset(game)): void =>
    navigate(paths.records(game, preset), { replace: true });

  const wanted = ({ assisted }: Summary): boolean => withAssisted || !assisted;
  const games = all?.filter((game) => counts(game) && wanted(game)) ?? [];
  const entries = all && entriesOf(all).filter((entry) => entry.some(wanted));
  return (
    <Page title={t`Records`}>
      <div className="filters">
        <Choice
          label={t`Game`}
          options={NAMES.map((value) => ({ value, name: value === "golf" ? t`Golf Solitaire` : nameOfGame(value) }))}
          value={game}
          onChange={show}
        />
        <Choice
          label={t`Variant`}
          options={Object.entries(RECORDED[game].presets).map(([value, preset]) => ({
            value,
            name: nameOfPreset(preset),
          }))}
          value={preset}
          onChange={(preset) => show(game, preset)}
        />
      </div>
      {entries?.length === 0 && <p className="panel soft">{t`Nothing here yet. Finish a game to see your results.`}</p>}
      {games.length > 0 && <Figures games={games} isGolf={game === "golf"} />}
      {games.length > 1 && <ScoreTrend games={games} par={game === "golf" ? PAR : undefined} />}
      {all?.some(({ assisted }) => assisted) && (
        <Toggle
          label={t`Count assisted games`}
          note={t`A game is assisted if you used help, such as Undo or Hint, or had seen the deal before.`}
          on={withAssisted}
          onChange={setWithAssisted}
        />
      )}
      {played && <MilestoneList game={game} played={played} />}
      {played && game === "golf" && <Handicap played={played as HoleSummary[]} />}
      {entries && entries.length > 0 && <History entries={entries} />}
    </Page>
  );
}

/** The score comes first, since over half of all Golf deals cannot be won. */
function Figures({ games, isGolf }: { readonly games: readonly Summary[]; readonly isGolf: boolean }): ReactNode {
  const { games: played, wins, underPar, placing, mean, best, streak, longestStreak } = summarise(games);
  const rounds = roundTotals(games);
  const run = games.reduce((most, game) => (game.game === "golf" ? Math.max(most, longestRun(game)) : most), 0);
  const scores = isGolf
    ? [
        [t`Average score`, formatMean(mean)],
        [t`Best score`, formatMean(best)],
        [t`Holes under par`, formatPercent(underPar / played)],
      ]
    : [
        [t`Average per hole`, formatMean(mean)],
        [t`Best match average`, formatMean(best)],
        [t`Average place`, formatMean(placing)],
      ];
  const rest = [
    [t`Games`, formatNumber(played)],
    [t`Wins`, formatNumber(wins)],
    [t`Win rate`, formatPercent(wins / played)],
    [t`Wins in a row`, formatNumber(streak)],
    [t`Most in a row`, formatNumber(longestStreak)],
    [t`Assisted`, formatNumber(games.filter(({ assisted }) => assisted).length)],
    ...(isGolf ? [[t`Longest run`, formatNumber(run)]] : []),
    ...(rounds.length > 0 ? [[t`Best round`, formatScore(Math.min(...rounds))]] : []),
  ];
  return [scores, rest].map((figures, i) => (
    <dl key={i} className={figures === scores ? "figures" : "figures lesser"}>
      {figures.map(([name, figure]) => (
        <div key={name} className={figures === scores ? "panel" : undefined}>
          <dt className="soft small">{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  ));
}
