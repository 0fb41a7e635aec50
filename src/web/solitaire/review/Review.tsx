import { t } from "@lingui/core/macro";
import { ArrowLeftRight, Diamond, List, Play, RotateCcw, StepBack, StepForward } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { navigate } from "wouter/use-hash-location";
import { formatScore } from "../../../cards/words.js";
import { type Goal, luckOf, reviewTotals } from "../../../golf/review.js";
import { DRAW, outcome, score } from "../../../golf/rules.js";
import { GAP, joinSentences } from "../../base/language/say.js";
import { paths } from "../../base/paths.js";
import { positionsOf } from "../../base/storage/dealt.js";
import { deals } from "../../base/storage/shelves.js";
import { useKeys } from "../../base/table/keys.js";
import { Screen } from "../../base/table/Screen.js";
import { Button } from "../../base/ui/Button.js";
import { classes } from "../../base/ui/classes.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { useKept } from "../../base/ui/useKept.js";
import { goBack } from "../../base/ui/visits.js";
import { Board } from "../hole/Board.js";
import { newGame, rewound } from "../hole/game.js";
import { useBest } from "../hole/useBest.js";
import { describe, prompt } from "../hole/words.js";
import { Chart } from "./Chart.js";
import { type Line, useReview } from "./reviewer.js";
import { marksWords, sumUp, tell } from "./words.js";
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
  const best = useBest(line);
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
      {sums.worth}
      {GAP}
      <b className="choices">{sums.choices}</b>
      {GAP}
      <b className="luck">{sums.luck}</b>
      {GAP}
      {joinSentences(sums.end, marksWords(marks.length))}
    </>
  ) : (
    <>
      {t`Checking your moves…`} <progress aria-label={t`Moves reviewed`} value={steps.length} max={moves.length} />
    </>
  );

  return (
    <Screen
      title={t`Review`}
      subtitle={describe(line)}
      onBack={goBack}
      aside={
        <Button kind="slim" icon={ArrowLeftRight} onClick={() => setGoal(goal === "win" ? "score" : "win")}>
          {goal === "win" ? t`Score` : t`Chance to win`}
        </Button>
      }
      tools={
        <>
          <Button kind="tool" icon={StepBack} disabled={at === 0} onClick={() => seek(at - 1)}>{t`Step back`}</Button>
          <Button
            kind="tool"
            icon={StepForward}
            disabled={at === moves.length}
            onClick={() => seek(at + 1)}
          >{t`Step`}</Button>
          <Button kind="tool" icon={Diamond} disabled={marks.length === 0} onClick={nextMark}>
            {t({ message: "Mistake", comment: "A short label for the button that goes to the next mistake" })}
          </Button>
          <Button kind="tool" icon={List} onClick={() => setInWords(true)}>{t`All moves`}</Button>
          <Button
            kind="tool"
            icon={RotateCcw}
            disabled={at === moves.length}
            onClick={() => tryAgain(line, at)}
          >{t`Try again`}</Button>
        </>
      }
    >
      <div className="review">
        <Board positions={shown} advice={judgement?.marked ? judgement.best || DRAW : undefined} />
        <section className="analysis paper" aria-label={t`Choices and luck`}>
          <p className="totals" role="status">
            {totals}
          </p>
          <Chart {...{ goal, moves, judgements, luck, at }} onSeek={seek} />
          <p className="story" role="status">
            <b className={classes(judgement?.marked && "error")}>
              {at < moves.length ? t`Move ${{ move: at + 1 }}.` : t`The end.`}
            </b>{" "}
            {judgement ? story(at) : at < moves.length ? t`This move is not checked yet.` : prompt(last)}
          </p>
          {best !== null && (
            <p className="best">
              {best && t`The best possible score is ${{ score: formatScore(best.score) }}.`}
              <Button kind="slim" icon={Play} to={paths.bestLine(line)}>{t`Show me`}</Button>
            </p>
          )}
        </section>
      </div>
      {inWords && (
        <Dialog title={t`All moves`} onClose={() => setInWords(false)} wide>
          <p>{totals}</p>
          <p className="soft small">
            {goal === "win"
              ? t`The chance to win is for a player who makes no mistakes, but cannot see the stock.`
              : t`The expected score is the average for a player who makes no mistakes, but cannot see the stock.`}
            {GAP}
            {t`On the chart, up is better.`}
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
