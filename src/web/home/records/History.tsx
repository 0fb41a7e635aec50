import { plural, t } from "@lingui/core/macro";
import { ChartLine, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { sum } from "../../../cards/statistics.js";
import { formatScore } from "../../../cards/words.js";
import { ROUND_HOLES } from "../../../golf/round.js";
import { PAR } from "../../../golf/rules.js";
import { isWin, placingOf } from "../../base/bests/summary.js";
import { formatDay } from "../../base/days.js";
import { formatList } from "../../base/language/formats.js";
import { paths } from "../../base/paths.js";
import type { HoleSummary, MatchSummary, Summary } from "../../base/storage/database.js";
import { Button } from "../../base/ui/Button.js";
import { classes } from "../../base/ui/classes.js";
import type { Mark } from "../../base/ui/Scorecard.js";
import { useKept } from "../../base/ui/useKept.js";
import { againstPar, dealName, markOf } from "../../solitaire/hole/words.js";
import { formatDate } from "./words.js";
import "../../base/ui/scorecard.css";

const PAGE = 25;

const holeCount = (holes: number): string => plural(holes, { one: "# hole", other: "# holes" });

/** Past games, the latest first. An entry is a match, a hole, or the holes of a round or contest. */
export function History({ entries }: { readonly entries: readonly (readonly Summary[])[] }): ReactNode {
  const [shown, setShown] = useKept("shown", PAGE);
  return (
    <section className="field">
      <h2 className="label">{t`Past games`}</h2>
      <ol className="history">
        {entries
          .slice(-shown)
          .reverse()
          .map((games) => (
            <li key={games[0].id}>
              <PastGame games={games} />
            </li>
          ))}
      </ol>
      {entries.length > PAGE && (
        <Button disabled={shown >= entries.length} onClick={() => setShown(2 * shown)}>
          {t`Show more`}
        </Button>
      )}
    </section>
  );
}

function PastGame({ games }: { readonly games: readonly Summary[] }): ReactNode {
  const [first] = games;
  if (first.game !== "golf") return <MatchEntry match={first} />;
  return first.round || first.contest ? <RoundEntry holes={games as HoleSummary[]} /> : <HoleEntry hole={first} />;
}

interface LineProps {
  readonly games: readonly Summary[];
  readonly score: number;
  readonly mark: Mark;
  readonly headline: string;
  readonly notes: readonly (string | false | undefined)[];
  /** Whether its notes already say when it was played. */
  readonly isDated?: boolean;
}

function Line({ games, score, mark, headline, notes, isDated }: LineProps): ReactNode {
  const when = !isDated && formatDate(games[games.length - 1].finishedAt);
  return (
    <>
      <span className={classes("mark", mark)}>{formatScore(score)}</span>
      <p>
        <b>{headline}</b>{" "}
        <small className="soft small">
          {[...notes, when, games.some(({ assisted }) => assisted) && t({ message: "Assisted", context: "one game" })]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </p>
    </>
  );
}

function HoleEntry({ hole }: { readonly hole: HoleSummary }): ReactNode {
  const { score, daily, moves } = hole;
  const name = daily ? t`Daily, ${{ date: formatDay(daily.day, { dateStyle: "medium" }) }}` : dealName(hole);
  const headline = isWin(hole) ? `${againstPar(score)} · ${t`Won`}` : againstPar(score);
  return (
    <>
      <Line
        games={[hole]}
        score={score}
        mark={markOf(score)}
        headline={headline}
        notes={[name, daily?.late && t`Played late`]}
        isDated={daily && !daily.late}
      />
      <Button kind="icon" icon={ChartLine} to={paths.review(hole, moves)}>
        {t`Review: ${name}`}
      </Button>
      <Button kind="icon" icon={Play} to={paths.replay(hole, moves)}>
        {t`Replay: ${name}`}
      </Button>
    </>
  );
}

/** Each score on its card leads to that hole's review. */
function RoundEntry({ holes }: { readonly holes: readonly HoleSummary[] }): ReactNode {
  const [{ contest, deal }] = holes;
  const [total, par] = [sum(holes.map(({ score }) => score)), PAR * holes.length];
  const name = contest ? t`Contest: ${{ title: contest.title }}` : t`Round from deal ${deal}`;
  const notes = [name, holes.length !== ROUND_HOLES && holeCount(holes.length)];
  return (
    <>
      <Line
        games={holes}
        score={total}
        mark={markOf(total - par + PAR)}
        headline={againstPar(total, par)}
        notes={notes}
      />
      <ol className="holes">
        {holes.map((hole, i) => {
          const [number, score] = [hole.contest?.hole ?? i + 1, formatScore(hole.score)];
          return (
            <li key={hole.id}>
              <Link to={paths.review(hole, hole.moves)} aria-label={t`Review: hole ${number}, score ${score}`}>
                <small className="soft">{number}</small>
                <span className={classes("mark", markOf(hole.score))}>{score}</span>
              </Link>
            </li>
          );
        })}
        {Array.from({ length: contest ? 0 : ROUND_HOLES - holes.length }, (_, i) => (
          <li key={i} aria-hidden="true">
            <small className="soft">{holes.length + i + 1}</small>
          </li>
        ))}
      </ol>
    </>
  );
}

function MatchEntry({ match }: { readonly match: MatchSummary }): ReactNode {
  const { players, seat, totals, holes } = match;
  const score = seat === null ? Math.min(...totals) : totals[seat];
  const names = players.map(({ name }, i) => name || t`Player ${{ number: i + 1 }}`);
  const best = names.filter((_, i) => totals[i] === score);
  const [place, count] = [placingOf(match), players.length];
  const placing = best.length > 1 ? t`Shared place ${place} of ${count}` : t`Place ${place} of ${count}`;
  const others = formatList(names.filter((_, i) => i !== seat));
  const name = `${holeCount(holes)} · ${plural(count, { one: "# player", other: "# players" })}`;
  return (
    <>
      <Line
        games={[match]}
        score={score}
        mark={isWin(match) ? "circle" : undefined}
        headline={seat === null ? t`Won by ${{ names: formatList(best) }}` : placing}
        notes={[seat === null ? others : t`With ${{ names: others }}`, holeCount(holes)]}
      />
      <Button kind="icon" icon={ChartLine} to={paths.matchReview(match.game, match.id)}>
        {t`Review: ${name}`}
      </Button>
      <Button kind="icon" icon={Play} to={paths.matchReplay(match.game, match.id)}>
        {t`Replay: ${name}`}
      </Button>
    </>
  );
}
