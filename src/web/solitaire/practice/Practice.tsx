import { plural, t } from "@lingui/core/macro";
import { ArrowRight, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useMemo } from "react";
import { sightOf } from "../../../golf/caddie/sight.js";
import { formatAdvice, formatStrokes } from "../../../golf/caddie/words.js";
import { costOf, type Step } from "../../../golf/review.js";
import { DRAW, outcome } from "../../../golf/rules.js";
import { GAP, joinSentences } from "../../base/language/say.js";
import { useArchive } from "../../base/storage/archive.js";
import { positionsOf } from "../../base/storage/dealt.js";
import { puzzles } from "../../base/storage/shelves.js";
import { useKeys } from "../../base/table/keys.js";
import type { Message } from "../../base/table/Screen.js";
import { Button } from "../../base/ui/Button.js";
import { Page } from "../../base/ui/Page.js";
import { useKept } from "../../base/ui/useKept.js";
import { goBack } from "../../base/ui/visits.js";
import { useAnswer } from "../../base/workers/useAnswer.js";
import { dealAnother } from "../hole/game.js";
import { HoleScreen } from "../hole/HoleScreen.js";
import { Unseen } from "../hole/Unseen.js";
import { describe } from "../hole/words.js";
import { judge, type Run, useReviewing } from "../review/reviewer.js";
import { type CostlyRun, markedCost, queueOf, recentCostlyRuns, recordTry } from "./puzzles.js";

export default function Practice(): ReactNode {
  const { runs, unreviewed = [] } = useArchive(recentCostlyRuns) ?? {};
  useReviewing(unreviewed);
  const tried = puzzles.use();
  const [set, setSet] = useKept<{ number: number; costlyRun?: CostlyRun }>("puzzle", { number: 1 });
  const next = runs && queueOf(runs, tried).at(0);
  useLayoutEffect(() => {
    if (!set.costlyRun && next) setSet({ ...set, costlyRun: next });
  }, [set, next, setSet]);

  const { number, costlyRun } = set;
  if (costlyRun)
    return <PuzzleScreen key={number} {...{ number, costlyRun }} onNext={() => setSet({ number: number + 1 })} />;
  const waiting = tried.filter(({ due }) => due !== undefined).length;
  const holes = unreviewed.length;
  return (
    <Page title={t`Practice`}>
      {runs && !next && (
        <>
          <h2>{holes > 0 ? t`Looking for puzzles…` : tried.length > 0 ? t`All done for now` : t`No puzzles yet`}</h2>
          <p role="status">
            {t`Your biggest mistakes in Golf Solitaire become puzzles here.`}
            {GAP}
            {holes > 0
              ? plural(holes, {
                  one: "We are still checking # hole that you played.",
                  other: "We are still checking # holes that you played.",
                })
              : t`Play a hole, and we will look for new ones.`}
          </p>
          {waiting > 0 && (
            <p>
              {plural(waiting, {
                one: "# puzzle that you missed will come back within a day.",
                other: "# puzzles that you missed will come back within a day.",
              })}
            </p>
          )}
          <div className="actions">
            <Button kind="primary" onClick={() => void dealAnother()}>{t`Play a hole`}</Button>
          </div>
        </>
      )}
    </Page>
  );
}

interface Props {
  readonly number: number;
  readonly costlyRun: CostlyRun;
  readonly onNext: () => void;
}

/** One run to play again. It is judged as a review would judge it, so any run that is as good as the caddie's will do. */
function PuzzleScreen({ number, costlyRun, onNext }: Props): ReactNode {
  const [moves, setMoves] = useKept(`run ${number}`, "");
  const [counted, setCounted] = useKept(`counted ${number}`, false);
  const at = costlyRun.moves.length;
  const start = useMemo(() => positionsOf(costlyRun, costlyRun.moves), [costlyRun]);
  const positions = useMemo(() => positionsOf(costlyRun, costlyRun.moves + moves), [costlyRun, moves]);
  const answered = moves.endsWith(DRAW) || outcome(positions[at + moves.length]) !== "playing";
  const run = useMemo(() => (answered ? { from: start[at], moves, at } : null), [answered, start, moves, at]);
  const steps = useAnswer(run, judge);

  useEffect(() => {
    if (!steps || counted) return;
    setCounted(true);
    recordTry(costlyRun, markedCost(steps) > 0);
  }, [steps, counted, setCounted, costlyRun]);

  const undo = (): void => setMoves(answered ? moves : moves.slice(0, -1));
  useKeys({ u: undo, "mod+z": undo, n: steps && onNext });

  function message(): Message {
    if (run && steps) return { text: verdict(run, steps), tone: "advice" };
    if (run) return { text: t`Checking your moves…`, tone: "advice" };
    const task = t`Play the best cards, then draw.`;
    return {
      text: moves
        ? task
        : joinSentences(t`Your mistake here cost ${{ points: formatStrokes(costlyRun.cost) }} points.`, task),
    };
  }

  return (
    <HoleScreen
      title={t`Puzzle ${number}`}
      subtitle={describe(costlyRun)}
      onBack={goBack}
      positions={answered ? start : positions}
      onMove={answered ? undefined : (move) => setMoves(moves + move)}
      advice={steps && (steps[0].score.best || DRAW)}
      message={message()}
      tools={
        <>
          <Button kind="tool" icon={Undo2} disabled={!moves || answered} onClick={undo}>{t`Undo`}</Button>
          <Button kind="tool" icon={ArrowRight} disabled={!steps} onClick={onNext}>{t`Next puzzle`}</Button>
        </>
      }
    >
      <Unseen stock={start[at].stock} />
    </HoleScreen>
  );
}

function verdict({ from, moves }: Run, steps: readonly Step[]): string {
  const [played, { best }] = [moves.replace(DRAW, ""), steps[0].score];
  if (played === best) return joinSentences(t`Solved!`, formatAdvice(sightOf(from), best));
  if (markedCost(steps) === 0) return joinSentences(t`Solved!`, t`Your moves are about as good as the marked ones.`);
  const missed = t`Not quite. That is ${{ points: formatStrokes(costOf(steps)) }} points worse than the best play.`;
  return joinSentences(missed, formatAdvice(sightOf(from), best, played));
}
