import { Diamond, List, RotateCcw, StepBack, StepForward } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { navigate } from "wouter/use-hash-location";
import { count } from "../../cards/words.js";
import { percent } from "../../golf/caddie/chance.js";
import { luckOf, reviewTotals } from "../../golf/caddie/review.js";
import { DRAW, outcome } from "../../golf/rules.js";
import { Board } from "../golf/Board.js";
import { type Dealt, positionsOf } from "../golf/dealt.js";
import { newGame, rewound } from "../golf/game.js";
import { describe, prompt } from "../golf/words.js";
import { goBack, paths } from "../paths.js";
import { deals } from "../storage/shelves.js";
import { useKeys } from "../table/keys.js";
import { Screen } from "../table/Screen.js";
import { Button } from "../ui/Button.js";
import { classes } from "../ui/classes.js";
import { Dialog } from "../ui/Dialog.js";
import { useKept } from "../ui/useKept.js";
import { Chart } from "./Chart.js";
import { useReview } from "./useReview.js";
import { signed, tell } from "./words.js";
import "./review.css";

const ENDS = { won: 1, lost: 0, playing: undefined } as const;

/** Goes back to play from a point of the hole. The hole has had its result, so this is only practice. */
function tryAgain(dealt: Dealt, moves: string, at: number): void {
  const game = rewound({ ...newGame({ ...dealt, practice: true }), moves }, at);
  deals.put(game);
  navigate(paths.deal(game));
}

export function Review({ rules, deal, moves }: Dealt & { readonly moves: string }): ReactNode {
  const positions = useMemo(() => positionsOf({ rules, deal }, moves), [rules, deal, moves]);
  const steps = useReview(positions, moves);
  const [at, setAt] = useKept("at", 0);
  const [inWords, setInWords] = useKept("words", false);
  const shown = useMemo(() => positions.slice(0, at + 1), [positions, at]);

  const done = steps.length === moves.length;
  const end = done ? ENDS[outcome(positions[moves.length])] : undefined;
  const luck = luckOf(steps, end);
  const totals = reviewTotals(steps, end);
  const marks = steps.flatMap((step, i) => (step.marked ? [i] : []));
  const step = steps.at(at);

  const seek = (to: number): void => setAt(Math.max(0, Math.min(to, moves.length)));
  const nextMark = (): void => seek(marks.find((mark) => mark > at) ?? marks[0] ?? at);
  useKeys({
    arrowleft: () => seek(at - 1),
    arrowright: () => seek(at + 1),
    home: () => seek(0),
    end: () => seek(moves.length),
    n: nextMark,
  });

  const story = (i: number): string => tell(steps[i], luck[i], positions[i + 1]);
  const summary = marks.length > 0 ? count(marks.length, "costly choice") : "No costly choices";
  return (
    <Screen
      title="Review"
      subtitle={describe({ rules, deal })}
      onBack={goBack}
      aside={
        <p className="progress small" role="status">
          {done ? summary : <progress aria-label="Moves reviewed" value={steps.length} max={moves.length} />}
        </p>
      }
      tools={
        <>
          <Button kind="tool" icon={StepBack} disabled={at === 0} onClick={() => seek(at - 1)}>
            Step back
          </Button>
          <Button kind="tool" icon={StepForward} disabled={at === moves.length} onClick={() => seek(at + 1)}>
            Step
          </Button>
          <Button kind="tool" icon={Diamond} disabled={marks.length === 0} onClick={nextMark}>
            Next mark
          </Button>
          <Button kind="tool" icon={List} onClick={() => setInWords(true)}>
            In words
          </Button>
          <Button
            kind="tool"
            icon={RotateCcw}
            disabled={at === moves.length}
            onClick={() => tryAgain({ rules, deal }, moves, at)}
          >
            Try again
          </Button>
        </>
      }
    >
      <div className="review">
        <Board positions={shown} advice={step?.marked ? step.best.run || DRAW : undefined} />
        <section className="analysis paper" aria-label="Skill and luck">
          <dl className="totals">
            <Total name="At the deal">{percent(totals.start)}</Total>
            <Total name="Your choices" line="choices">
              {signed(totals.choices)}
            </Total>
            <Total name="Luck" line="luck">
              {signed(totals.luck)}
            </Total>
            <Total name={end === undefined ? "So far" : "Result"}>
              {end === undefined ? percent(totals.end) : end ? "Won" : "Lost"}
            </Total>
          </dl>
          <Chart steps={steps} luck={luck} length={moves.length} at={at} onSeek={seek} />
          <p className="story" role="status">
            <b className={classes(step?.marked && "error")}>{at < moves.length ? `Move ${at + 1}.` : "The end."}</b>{" "}
            {step ? story(at) : at < moves.length ? "The caddie has not got here yet." : prompt(positions[at])}
          </p>
        </section>
      </div>
      {inWords && (
        <Dialog title="The review in words" onClose={() => setInWords(false)} wide>
          <p>
            At the deal, best play had a chance of {percent(totals.start)}. Your choices changed that by{" "}
            {signed(totals.choices)} points, and the luck of the draws by {signed(totals.luck)}.{" "}
            {done ? `${summary}.` : "More is to come."}
          </p>
          <ol className="moves">
            {steps.map(({ marked }, i) => (
              <li key={i} className={classes(marked && "error")}>
                {story(i)}
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </Screen>
  );
}

function Total({
  name,
  line,
  children,
}: {
  readonly name: string;
  readonly line?: string;
  readonly children: string;
}): ReactNode {
  return (
    <div className={line}>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}
