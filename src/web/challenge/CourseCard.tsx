import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { sum } from "../../cards/statistics.js";
import { allOf } from "../../cards/words.js";
import { PAR } from "../../golf/rules.js";
import { markOf } from "../golf/words.js";
import { paths } from "../paths.js";
import type { FinishedHole } from "../storage/formats.js";
import { Button } from "../ui/Button.js";
import { Select } from "../ui/fields.js";
import { Scorecard } from "../ui/Scorecard.js";
import { useKept } from "../ui/useKept.js";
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
  const own = { name: "You", scores: played.map(({ score }) => score), holes: played };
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
    return numbers.length === holes.length
      ? name
      : `${name} (${numbers.length > 1 ? "holes" : "hole"} ${allOf(numbers)})`;
  });

  return (
    <div className="field">
      <Scorecard
        holes={course.holes}
        lines={[{ name: "Par", scores: Array<number>(course.holes).fill(PAR) }, ...lines]}
        legend={{ circle: "under par", square: "over par" }}
      />
      {rivals.length > 0 && helped.length > 0 && <p className="soft small">Assisted: {allOf(helped)}.</p>}
      {rivals.length > 0 && played.length > 0 && <Watch key={played.length} played={played} rivals={rivals} />}
    </div>
  );
}

function Watch({ played, rivals }: Omit<CardProps, "course">): ReactNode {
  const [hole, setHole] = useKept(`watch ${played.length}`, played.length - 1);
  const holes = played.map((_, i) => ({ value: i, name: `Hole ${i + 1}` }));
  return (
    <div className="watch row">
      {played.length > 1 && <Select label="Hole to watch" options={holes} value={hole} onChange={setHole} />}
      {rivals.map(({ name, row }) => (
        <Button key={row.id} kind="slim" icon={Play} to={paths.beside(played[hole], row.holes[hole].moves)}>
          {`Watch ${name}`}
        </Button>
      ))}
    </div>
  );
}
