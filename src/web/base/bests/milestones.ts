// Milestones. Like personal bests, they are worked out from the stored games.
import { t } from "@lingui/core/macro";
import { ROUND_PAR } from "../../../golf/round.js";
import { PAR } from "../../../golf/rules.js";
import { addDays } from "../days.js";
import type { HoleSummary, MatchSummary, Summary } from "../storage/database.js";
import { counts, isWin, longestRun, totalOf, wholeRounds } from "./summary.js";

export interface Milestone {
  readonly name: string;
  /** The game that first reached it. */
  readonly game?: Summary;
}

/** The game that first made `length` in a row. */
function inARow<Game>(games: readonly Game[], length: number, holds: (game: Game) => boolean): Game | undefined {
  let count = 0;
  return games.find((game) => {
    count = holds(game) ? count + 1 : 0;
    return count === length;
  });
}

/** The daily deal that first made a streak of `days`. */
function dailyStreak(holes: readonly HoleSummary[], days: number): HoleSummary | undefined {
  const onTime = new Map(holes.flatMap((hole) => (hole.daily?.late === false ? [[hole.daily.day, hole]] : [])));
  const last = [...onTime.keys()].sort().find((day) => {
    for (let back = 1; back < days; back++) if (!onTime.has(addDays(day, -back))) return false;
    return true;
  });
  return last === undefined ? undefined : onTime.get(last);
}

function ofGolf(holes: readonly HoleSummary[]): Milestone[] {
  const unaided = holes.filter(({ assisted }) => !assisted);
  return [
    { name: t`Finish a hole under par`, game: unaided.find(({ score }) => score < PAR) },
    { name: t`Clear the table`, game: unaided.find(isWin) },
    { name: t`Play a run of 10 cards`, game: unaided.find((hole) => longestRun(hole) >= 10) },
    { name: t`Finish a round of nine`, game: wholeRounds(holes)[0]?.last },
    { name: t`Play the daily deal 7 days in a row`, game: dailyStreak(holes, 7) },
    { name: t`Finish 3 holes in a row under par`, game: inARow(unaided, 3, ({ score }) => score < PAR) },
    { name: t`Win with 5 cards left in the stock`, game: unaided.find(({ score }) => score <= -5) },
    { name: t`Finish 100 holes`, game: holes[99] },
    { name: t`Play a run of 15 cards`, game: unaided.find((hole) => longestRun(hole) >= 15) },
    { name: t`Finish a round under par`, game: wholeRounds(unaided).find(({ total }) => total < ROUND_PAR)?.last },
    { name: t`Clear the table 25 times`, game: unaided.filter(isWin)[24] },
    { name: t`Play the daily deal 30 days in a row`, game: dailyStreak(holes, 30) },
  ];
}

function ofMatches(matches: readonly MatchSummary[]): Milestone[] {
  const unaided = matches.filter(({ assisted }) => !assisted);
  const wins = unaided.filter(isWin);
  const lead = (match: MatchSummary): number =>
    Math.min(...match.totals.filter((_, seat) => seat !== match.seat)) - totalOf(match);
  const hasExpert = ({ players }: MatchSummary): boolean => players.some(({ level }) => level === "expert");
  return [
    { name: t`Win a match`, game: wins[0] },
    { name: t`Win a match by 20 points`, game: wins.find((match) => lead(match) >= 20) },
    { name: t`Win a match against an expert computer`, game: wins.find(hasExpert) },
    { name: t`Win 3 matches in a row`, game: inARow(unaided, 3, isWin) },
    { name: t`Win a match of six players`, game: wins.find(({ players }) => players.length === 6) },
    { name: t`Finish 25 matches`, game: matches[24] },
  ];
}

/** The milestones of one game, easiest first, from all that was played of it, oldest first. Those of skill allow no help. */
export const milestonesOf = (game: Summary["game"], played: readonly Summary[]): Milestone[] =>
  game === "golf" ? ofGolf(played as HoleSummary[]) : ofMatches(played.filter(counts) as MatchSummary[]);
