// A season as files for a spreadsheet.
import { t } from "@lingui/core/macro";
import { type ClubResult, SEASON_GAMES } from "../../../protocol/club.js";
import { download } from "../../base/ui/download.js";
import { type Cell, csvOf } from "../contest/csv.js";
import { memberOf } from "../online/membership.js";
import type { Club } from "./useClub.js";
import { kindOf, nameOfSeasonGame } from "./words.js";

const save = (name: string, headings: string[], rows: Cell[][]): void =>
  download(new Blob([csvOf(headings, rows)], { type: "text/csv" }), `underpar-club-${name}.csv`);

/** A row for each member in each game that they have played. */
export async function downloadStandings({ code, ask }: Club, season: number): Promise<void> {
  const rows: Cell[][] = [];
  for (const game of SEASON_GAMES) {
    const answer = await ask("season", { game, season });
    if (!answer.ok) return;
    for (const { name, place, points, played, wins } of answer.members)
      if (played > 0) rows.push([name, nameOfSeasonGame(game), place, points, played, wins]);
  }
  const counts = [
    t({ message: "Played", comment: "A narrow column: how many games" }),
    t({ message: "Wins", comment: "A narrow column" }),
  ];
  save(`${code}-season-${season}-standings`, [t`Name`, t`Game`, t`Place`, t`Points`, ...counts], rows);
}

/** A row for each member in each result, oldest first. A result that is struck out has no points. */
export async function downloadResults({ code, membership, ask }: Club, season: number): Promise<void> {
  const results: ClubResult[] = [];
  for (let more = true; more; ) {
    const answer = await ask("results", { season, before: results.at(-1)?.id });
    if (!answer.ok) return;
    results.push(...answer.results);
    more = answer.more;
  }
  const rows = results
    .toReversed()
    .flatMap((result) =>
      result.finishes.map(({ id, place, score, points }): Cell[] => [
        memberOf(membership.page, id).name,
        result.id,
        new Date(result.at),
        nameOfSeasonGame(result.game),
        result.title ?? kindOf(result),
        place,
        score,
        result.struck ? null : points,
        result.struck ? t`Struck out` : null,
      ]),
    );
  const headings = [t`Name`, t`Result`, t`Date`, t`Game`, t`Title`, t`Place`, t`Score`, t`Points`, t`Note`];
  save(`${code}-season-${season}-results`, headings, rows);
}
