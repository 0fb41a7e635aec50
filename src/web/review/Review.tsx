import { ArrowLeftRight, Diamond, List, RotateCcw, StepBack, StepForward } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { navigate } from "wouter/use-hash-location";
import { count } from "../../cards/words.js";
import { type Goal, luckOf, reviewTotals } from "../../golf/review.js";
import { DRAW, outcome, score } from "../../golf/rules.js";
import { Board } from "../golf/Board.js";
import { positionsOf } from "../golf/dealt.js";
import { newGame, rewound } from "../golf/game.js";
import { describe, prompt } from "../golf/words.js";
import { paths } from "../paths.js";
import { deals } from "../storage/shelves.js";
import { useKeys } from "../table/keys.js";
import { Screen } from "../table/Screen.js";
import { Button } from "../ui/Button.js";
import { classes } from "../ui/classes.js";
import { Dialog } from "../ui/Dialog.js";
import { useKept } from "../ui/useKept.js";
import { goBack } from "../ui/visits.js";
import { Chart } from "./Chart.js";
import { type Line, useReview } from "./reviewer.js";
import { sumUp, tell } from "./words.js";
import "./review.css";

/** Goes back to play from a point of the hole. The hole has had its result, so this is only practice. */
function tryAgain({ moves, ...dealt }: Line, at: number): void {
  const game = rewound({ ...newGame({ ...dealt, practice: true }), moves }, at);
  deals.put(game);
  navigate(paths.deal(game));
}

export default function Review(line: Line): ReactNode {
  const { rules, deal, moves } = line;
  const positions = useMemo(() => positionsOf({ rules, deal }, moves), [rules, deal, moves]);
  const steps = useReview(line);
  const [goal, setGoal] = useKept<Goal>("goal", "score");
  const [at, setAt] = useKept("at", 0);
  const [inWords, setInWords] = useKept("words", false);
  const shown = useMemo(() => positions.slice(0, at + 1), [positions, at]);

  const done = steps.length === moves.length;
  const last = positions[moves.length];
  const ends = { score: score(last), win: Number(outcome(last) === "won") };
  const end = done && outcome(last) !== "playing" ? ends[goal] : undefined;
  const judgements = steps.map((step) => step[goal]);
  const luck = luckOf(steps, goal, end);
  const marks = judgements.flatMap(({ marked }, i) => (marked ? [i] : []));
  const judgement = judgements.at(at);

  const seek = (to: number): void => setAt(Math.max(0, Math.min(to, moves.length)));
  const nextMark = (): void => seek(marks.find((mark) => mark > at) ?? marks[0] ?? at);
  useKeys({
    arrowleft: () => seek(at - 1),
    arrowright: () => seek(at + 1),
    home: () => seek(0),
    end: () => seek(moves.length),
    n: nextMark,
  });

  const story = (i: number): string =>
    tell({ goal, judgement: judgements[i], luck: luck[i], positions: positions.slice(i), moves: moves.slice(i) });
  const sums = sumUp(reviewTotals(steps, goal, end), goal, end !== undefined);
  const totals = done ? (
    <>
      {sums.worth} <b className="choices">{sums.choices}</b>, and <b className="luck">{sums.luck}</b>. {sums.end}, with{" "}
      {marks.length > 0 ? count(marks.length, "costly choice") : "no costly choices"}.
    </>
  ) : (
    <>
      The caddie is going over the hole…{" "}
      <progress aria-label="Moves reviewed" value={steps.length} max={moves.length} />
    </>
  );

  return (
    <Screen
      title="Review"
      subtitle={describe(line)}
      onBack={goBack}
      aside={
        <Button kind="slim" icon={ArrowLeftRight} onClick={() => setGoal(goal === "win" ? "score" : "win")}>
          {goal === "win" ? "Strokes" : "Chance to win"}
        </Button>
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
          <Button kind="tool" icon={RotateCcw} disabled={at === moves.length} onClick={() => tryAgain(line, at)}>
            Try again
          </Button>
        </>
      }
    >
      <div className="review">
        <Board positions={shown} advice={judgement?.marked ? judgement.best || DRAW : undefined} />
        <section className="analysis paper" aria-label="Skill and luck">
          <p className="totals" role="status">
            {totals}
          </p>
          <Chart {...{ goal, moves, judgements, luck, at }} onSeek={seek} />
          <p className="story" role="status">
            <b className={classes(judgement?.marked && "error")}>
              {at < moves.length ? `Move ${at + 1}.` : "The end."}
            </b>{" "}
            {judgement ? story(at) : at < moves.length ? "The caddie has not got here yet." : prompt(last)}
          </p>
        </section>
      </div>
      {inWords && (
        <Dialog title="The review in words" onClose={() => setInWords(false)} wide>
          <p>{totals}</p>
          <p className="soft small">
            A deal's {goal === "win" ? "chance" : "worth"} is what the best play could expect, with the stock unseen.
          </p>
          <ol className="moves">
            {judgements.map(({ marked }, i) => (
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
