import { type ReactNode, useCallback } from "react";
import { Redirect } from "wouter";
import { navigate } from "wouter/use-hash-location";
import { formatScore } from "../../cards/words.js";
import * as golf from "../../golf/presets.js";
import { PAR } from "../../golf/rules.js";
import * as hangTen from "../../hangten/presets.js";
import { paths } from "../paths.js";
import { gamesOfPreset, useArchive } from "../storage/archive.js";
import type { Summary } from "../storage/database.js";
import { useSettings } from "../storage/settings.js";
import { Choice, named, Toggle } from "../ui/fields.js";
import { Page } from "../ui/Page.js";
import { useKept } from "../ui/useKept.js";
import { History } from "./History.js";
import { roundTotals, summarise } from "./summary.js";
import { Trend } from "./Trend.js";
import { formatMean } from "./words.js";
import "./records.css";

/** The two games' presets have different names, so a preset names its game too. */
export function Records({ preset = "" }: { readonly preset?: string }): ReactNode {
  const settings = useSettings();
  const all = useArchive(
    useCallback(() => gamesOfPreset(preset in golf.PRESETS ? "golf" : "hangten", preset), [preset]),
  );
  const [withAssisted, setWithAssisted] = useKept("assisted", true);
  const presets = [golf.RULES, hangTen.RULES].find((names: readonly string[]) => names.includes(preset ?? ""));
  if (!presets || !preset) return <Redirect replace to={paths.records(settings.golfRules)} />;

  const isGolf = presets === golf.RULES;
  const show = (preset: string): void => navigate(paths.records(preset), { replace: true });
  const games = all?.filter((game) => withAssisted || !game.assisted);
  return (
    <Page title="Records">
      <div className="filters">
        <Choice
          label="Game"
          options={[
            { value: true, name: "Golf Solitaire" },
            { value: false, name: "Hang Ten" },
          ]}
          value={isGolf}
          onChange={(toGolf) => show(toGolf ? settings.golfRules : String(settings.hangten.rules))}
        />
        <Choice label="Preset" options={named<string>(presets)} value={preset} onChange={show} />
      </div>
      <Toggle
        label="Count assisted games"
        note="Those that used undo, a hint, the coach or the live signal."
        on={withAssisted}
        onChange={setWithAssisted}
      />
      {games?.length === 0 && (
        <p className="panel soft">Nothing here yet. Each game that you finish is recorded, once.</p>
      )}
      {games && games.length > 0 && (
        <>
          <Figures games={games} isGolf={isGolf} />
          {games.length > 1 && <Trend games={games} par={isGolf ? PAR : undefined} />}
          <History games={games} />
        </>
      )}
    </Page>
  );
}

function Figures({ games, isGolf }: { readonly games: readonly Summary[]; readonly isGolf: boolean }): ReactNode {
  const { games: played, wins, mean, best, streak, longestStreak } = summarise(games);
  const rounds = roundTotals(games);
  const figures = {
    Games: played,
    Wins: wins,
    "Win rate": `${Math.round((100 * wins) / played)}%`,
    [isGolf ? "Mean score" : "Mean, per hole"]: formatMean(mean),
    [isGolf ? "Best score" : "Best match, per hole"]: formatMean(best),
    Assisted: games.filter(({ assisted }) => assisted).length,
    "Win streak": streak,
    "Best streak": longestStreak,
    ...(rounds.length > 0 && { "Best round": formatScore(Math.min(...rounds)) }),
  };
  return (
    <dl className="figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name} className="panel">
          <dt className="soft small">{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
