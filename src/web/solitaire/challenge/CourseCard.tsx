import { plural, t } from "@lingui/core/macro";
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { sum } from "../../../cards/statistics.js";
import { PAR } from "../../../golf/rules.js";
import { formatList } from "../../base/language/formats.js";
import { paths } from "../../base/paths.js";
import type { FinishedHole } from "../../base/storage/formats.js";
import { Button } from "../../base/ui/Button.js";
import { Select } from "../../base/ui/fields.js";
import { Scorecard } from "../../base/ui/Scorecard.js";
import { useKept } from "../../base/ui/useKept.js";
import { markOf } from "../hole/words.js";
import type { Course } from "./course.js";
import type { Rival } from "./rivals.js";
import "./challenge.css";

export interface CardProps {
  readonly course: Course;
  /** The player's own holes so far. */
  readonly played: readonly FinishedHole[];
  readonly rivals: readonly Rival[];
}

/** The scorecard of a hole or a round. Nothing of a rival's hole is shown until the player has played it. */
export function CourseCard({ course, played, rivals }: CardProps): ReactNode {
  const own = { name: t`You`, scores: played.map(({ score }) => score), holes: played };
  const others = rivals.map(({ name, scores, row }) => ({
    name,
    scores: scores.slice(0, played.length),
    holes: row.holes.slice(0, played.length),
  }));
  const players = [own, ...others];
  const lowest = Math.min(...players.map(({ scores }) => sum(scores)));
  const lines = players.map(({ name, scores }) => ({
    name,
    scores,
    marks: scores.map(markOf),
    leads: played.length === course.holes && sum(scores) === lowest,
  }));
  const helped = players.flatMap(({ name, holes }) => {
    const numbers = holes.flatMap(({ assisted }, i) => (assisted ? [String(i + 1)] : []));
    if (numbers.length === 0) return [];
    if (numbers.length === holes.length) return name;
    const [count, list] = [numbers.length, formatList(numbers)];
    return plural(count, { one: `${name} (hole ${list})`, other: `${name} (holes ${list})` });
  });

  return (
    <div className="field">
      <Scorecard
        holes={course.holes}
        lines={[{ name: t`Par`, scores: Array<number>(course.holes).fill(PAR) }, ...lines]}
        legend={{ circle: t`under par`, square: t`over par` }}
      />
      {rivals.length > 0 && helped.length > 0 && (
        <p className="soft small">{t`Played with help: ${{ names: formatList(helped) }}.`}</p>
      )}
      {rivals.length > 0 && played.length > 0 && <Watch key={played.length} played={played} rivals={rivals} />}
    </div>
  );
}

function Watch({ played, rivals }: Omit<CardProps, "course">): ReactNode {
  const [hole, setHole] = useKept(`watch ${played.length}`, played.length - 1);
  const holes = played.map((_, i) => ({ value: i, name: t`Hole ${{ hole: i + 1 }}` }));
  return (
    <div className="watch row">
      {played.length > 1 && <Select label={t`Hole to watch`} options={holes} value={hole} onChange={setHole} />}
      {rivals.map(({ name, row }) => (
        <Button key={row.id} kind="slim" icon={Play} to={paths.beside(played[hole], row.holes[hole].moves)}>
          {t`Watch ${name}`}
        </Button>
      ))}
    </div>
  );
}
