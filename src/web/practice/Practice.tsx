import { plural, t } from "@lingui/core/macro";
import { ArrowRight, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useMemo } from "react";
import { sightOf } from "../../golf/caddie/sight.js";
import { formatAdvice, formatStrokes } from "../../golf/caddie/words.js";
import { costOf, type Step } from "../../golf/review.js";
import { DRAW, outcome } from "../../golf/rules.js";
import { positionsOf } from "../golf/dealt.js";
import { dealAnother } from "../golf/game.js";
import { HoleScreen } from "../golf/HoleScreen.js";
import { Unseen } from "../golf/Unseen.js";
import { describe } from "../golf/words.js";
import { judge, type Run, useReviewing } from "../review/reviewer.js";
import { useArchive } from "../storage/archive.js";
import { puzzles } from "../storage/shelves.js";
import { useKeys } from "../table/keys.js";
import type { Message } from "../table/Screen.js";
import { useAnswer } from "../thinking/useAnswer.js";
import { Button } from "../ui/Button.js";
import { Page } from "../ui/Page.js";
import { useKept } from "../ui/useKept.js";
import { goBack } from "../ui/visits.js";
import { markedCost, queueOf, recentSlips, recordTry, type Slip } from "./puzzles.js";

export default function Practice(): ReactNode {
  const { slips, unreviewed = [] } = useArchive(recentSlips) ?? {};
  useReviewing(unreviewed);
  const tried = puzzles.use();
  const [set, setSet] = useKept<{ number: number; slip?: Slip }>("puzzle", { number: 1 });
  const next = slips && queueOf(slips, tried).at(0);
  useLayoutEffect(() => {
    if (!set.slip && next) setSet({ ...set, slip: next });
  }, [set, next, setSet]);

  const { number, slip } = set;
  if (slip) return <PuzzleScreen key={number} {...{ number, slip }} onNext={() => setSet({ number: number + 1 })} />;
  const waiting = tried.filter(({ due }) => due !== undefined).length;
  const holes = unreviewed.length;
  return (
    <Page title={t`Practice`}>
      {slips && !next && (
        <>
          <h2>{holes > 0 ? t`Looking for puzzles…` : tried.length > 0 ? t`All done for now` : t`No puzzles yet`}</h2>
          <p role="status">
            {t`Your biggest mistakes in Golf Solitaire become puzzles here.`}{" "}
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
  readonly slip: Slip;
  readonly onNext: () => void;
}

/** One run to play again. It is judged as a review would judge it, so any run that is as good as the caddie's will do. */
function PuzzleScreen({ number, slip, onNext }: Props): ReactNode {
  const [moves, setMoves] = useKept(`run ${number}`, "");
  const [counted, setCounted] = useKept(`counted ${number}`, false);
  const at = slip.moves.length;
  const start = useMemo(() => positionsOf(slip, slip.moves), [slip]);
  const positions = useMemo(() => positionsOf(slip, slip.moves + moves), [slip, moves]);
  const answered = moves.endsWith(DRAW) || outcome(positions[at + moves.length]) !== "playing";
  const run = useMemo(() => (answered ? { from: start[at], moves, at } : null), [answered, start, moves, at]);
  const steps = useAnswer(run, judge);

  useEffect(() => {
    if (!steps || counted) return;
    setCounted(true);
    recordTry(slip, markedCost(steps) > 0);
  }, [steps, counted, setCounted, slip]);

  const undo = (): void => setMoves(answered ? moves : moves.slice(0, -1));
  useKeys({ u: undo, "mod+z": undo, n: steps && onNext });

  function message(): Message {
    if (run && steps) return { text: verdict(run, steps), tone: "advice" };
    if (run) return { text: t`Checking your moves…`, tone: "advice" };
    const task = t`Play the best cards, then draw.`;
    return {
      text: moves ? task : `${t`Your mistake here cost ${{ points: formatStrokes(slip.cost) }} points.`} ${task}`,
    };
  }

  return (
    <HoleScreen
      title={t`Puzzle ${number}`}
      subtitle={describe(slip)}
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
  if (played === best) return `${t`Solved!`} ${formatAdvice(sightOf(from), best)}`;
  if (markedCost(steps) === 0) return `${t`Solved!`} ${t`Your moves are about as good as the marked ones.`}`;
  const missed = t`Not quite. That is ${{ points: formatStrokes(costOf(steps)) }} points worse than the best play.`;
  return `${missed} ${formatAdvice(sightOf(from), best, played)}`;
}
