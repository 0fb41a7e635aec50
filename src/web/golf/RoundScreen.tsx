import { ClipboardList } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { sum } from "../../cards/statistics.js";
import { count, formatScore } from "../../cards/words.js";
import { PRESETS } from "../../golf/presets.js";
import { ROUND_HOLES, ROUND_PAR } from "../../golf/round.js";
import { PAR } from "../../golf/rules.js";
import { CourseCard } from "../challenge/CourseCard.js";
import { challengeFrom, useRivals } from "../challenge/rivals.js";
import { Send } from "../challenge/Send.js";
import { linkTo, paths } from "../paths.js";
import type { FinishedHole, Round } from "../storage/formats.js";
import { useSettings } from "../storage/settings.js";
import { roundProgress, rounds } from "../storage/shelves.js";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";
import { ShareBox } from "../ui/ShareBox.js";
import { useKept } from "../ui/useKept.js";
import type { Dealt } from "./dealt.js";
import { randomDeal } from "./game.js";
import { Hole } from "./Hole.js";
import { useRound, withNextHole } from "./open.js";
import { Verdict } from "./Result.js";
import { againstPar } from "./words.js";

const resultsOf = (round?: Round): FinishedHole[] => round?.holes.flatMap(({ result }) => result ?? []) ?? [];

const headlineOf = (total: number): string => `Round in ${formatScore(total)}: ${againstPar(total, ROUND_PAR)}`;

export const startRound = (): void =>
  navigate(paths.round({ rules: useSettings.getState().golfRules, deal: String(randomDeal()) }));

export function RoundScreen({ rules, deal }: Dealt): ReactNode {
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
  const total = sum(played.map(({ score }) => score));
  const standing = (
    <Verdict score={total} par={PAR * played.length}>
      {finished ? "Your total for the round." : `Your total after ${count(played.length, "hole")}.`}
    </Verdict>
  );
  const nextHole = (): void => {
    setCardOpen(false);
    rounds.put(withNextHole(round));
  };
  const onward = (
    <Button kind="primary" onClick={finished ? startRound : nextHole}>
      {finished ? "New round" : "Next hole"}
    </Button>
  );

  return (
    <>
      <Hole
        key={game.id}
        game={game}
        onChange={(changed) => rounds.put({ ...round, holes: round.holes.with(-1, changed) })}
        title={`Hole ${round.holes.length}`}
        subtitle={`Round of nine · ${PRESETS[rules].name}`}
        greeting={
          challengeFrom(card.rivals) ??
          (left && {
            text: "You left a round unfinished.",
            action: { name: "Back to it", run: () => navigate(paths.round(left)) },
          })
        }
        tool={
          <Button kind="tool" icon={ClipboardList} onClick={() => setCardOpen(true)}>
            Scorecard
          </Button>
        }
        headline={finished ? headlineOf(total) : undefined}
        lead={finished ? standing : undefined}
        summary={
          <>
            <CourseCard {...card} />
            {finished ? (
              <Send {...card} />
            ) : (
              <p>{`You are ${againstPar(total, PAR * played.length)} after ${played.length} of ${ROUND_HOLES}.`}</p>
            )}
          </>
        }
        onward={onward}
      />
      {cardOpen && (
        <Dialog title="Scorecard" onClose={() => setCardOpen(false)}>
          {played.length > 0 && standing}
          <CourseCard {...card} />
          {finished ? (
            <Send {...card} />
          ) : (
            <ShareBox label="Link to these nine deals" text={linkTo(paths.round(round))} />
          )}
          <div className="actions">
            {game.result && onward}
            {!finished && <Button onClick={startRound}>Start another round</Button>}
          </div>
        </Dialog>
      )}
    </>
  );
}
