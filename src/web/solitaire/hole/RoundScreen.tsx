import { plural, t } from "@lingui/core/macro";
import { ClipboardList } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { sum } from "../../../cards/statistics.js";
import { ROUND_HOLES } from "../../../golf/round.js";
import { PAR } from "../../../golf/rules.js";
import { paths } from "../../base/paths.js";
import type { Dealt } from "../../base/storage/dealt.js";
import type { FinishedHole, Round } from "../../base/storage/formats.js";
import { roundProgress, rounds } from "../../base/storage/shelves.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { useKept } from "../../base/ui/useKept.js";
import { CourseCard } from "../challenge/CourseCard.js";
import { challengeFrom, useRivals } from "../challenge/rivals.js";
import { ShareCourse } from "../challenge/ShareCourse.js";
import { startRound } from "./game.js";
import { Hole } from "./Hole.js";
import { roundHeadline } from "./headline.js";
import { useRound, withNextHole } from "./open.js";
import { ScoreToPar } from "./Result.js";
import { presetName } from "./words.js";

const resultsOf = (round?: Round): FinishedHole[] => round?.holes.flatMap(({ result }) => result ?? []) ?? [];

function progress(holes: number, total: number): string {
  const points = Math.abs(total - PAR * holes);
  if (points === 0) return t`After hole ${holes} of 9, you are on par.`;
  return total < PAR * holes
    ? t`After hole ${holes} of 9, you are ${points} under par.`
    : t`After hole ${holes} of 9, you are ${points} over par.`;
}

export default function RoundScreen({ rules, deal }: Dealt): ReactNode {
  const [cardOpen, setCardOpen] = useKept("scorecard", false);
  const shelf = rounds.use();
  const round = useRound({ rules, deal });
  const course = { rules, deal, holes: ROUND_HOLES } as const;
  const played = resultsOf(round);
  const card = { course, played, rivals: useRivals(course, played) };
  if (!round) return null;

  const game = round.holes[round.holes.length - 1];
  const finished = roundProgress(round) === "finished";
  const previous = shelf.find((other) => other !== round && roundProgress(other) !== "untouched");
  const left = previous && roundProgress(previous) === "begun" && round.holes.length === 1 ? previous : undefined;
  const [holes, scores] = [played.length, played.map(({ score }) => score)];
  const standing = (
    <ScoreToPar score={sum(scores)} par={PAR * holes}>
      {finished
        ? t`This is your total for the round.`
        : plural(holes, { one: "This is your total after # hole.", other: "This is your total after # holes." })}
    </ScoreToPar>
  );
  const nextHole = (): void => {
    setCardOpen(false);
    rounds.put(withNextHole(round));
  };
  const onward = (
    <Button kind="primary" onClick={finished ? startRound : nextHole}>
      {finished ? t`New round` : t`Next hole`}
    </Button>
  );

  return (
    <>
      <Hole
        key={game.id}
        game={game}
        onChange={(changed) => rounds.put({ ...round, holes: round.holes.with(-1, changed) })}
        title={t`Hole ${{ hole: round.holes.length }}`}
        subtitle={`${t`Round of nine`} · ${presetName(rules)}`}
        greeting={
          challengeFrom(card.rivals) ??
          (left && {
            text: t`You have another round in progress.`,
            action: { name: t`Open it`, run: () => navigate(paths.round(left)) },
          })
        }
        tool={<Button kind="tool" icon={ClipboardList} onClick={() => setCardOpen(true)}>{t`Scorecard`}</Button>}
        headline={finished ? roundHeadline(scores) : undefined}
        lead={finished ? standing : undefined}
        summary={
          <>
            <CourseCard {...card} />
            {!finished && <p>{progress(holes, sum(scores))}</p>}
          </>
        }
        onward={onward}
        share={card}
      />
      {cardOpen && (
        <Dialog title={t`Scorecard`} onClose={() => setCardOpen(false)}>
          {played.length > 0 && standing}
          <CourseCard {...card} />
          <div className="actions">
            {game.result && onward}
            <ShareCourse {...card} />
            {!finished && <Button kind="slim" onClick={startRound}>{t`Start another round`}</Button>}
          </div>
        </Dialog>
      )}
    </>
  );
}
