import { ClipboardList } from "lucide-react";
import { type ReactNode, useLayoutEffect } from "react";
import { navigate } from "wouter/use-hash-location";
import { sum } from "../../cards/statistics.js";
import { count, formatScore } from "../../cards/words.js";
import { PRESETS } from "../../golf/presets.js";
import { dealOfHole, ROUND_HOLES, ROUND_PAR } from "../../golf/round.js";
import { PAR } from "../../golf/rules.js";
import { linkTo, paths } from "../paths.js";
import { type Dealt, holeId, type Round } from "../storage/formats.js";
import { newId } from "../storage/ids.js";
import { useSettings } from "../storage/settings.js";
import { dealKey, roundProgress, rounds } from "../storage/shelves.js";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";
import { Scorecard } from "../ui/Scorecard.js";
import { ShareBox } from "../ui/ShareBox.js";
import { useKept } from "../ui/useKept.js";
import { newGame, randomDeal } from "./game.js";
import { Hole } from "./Hole.js";
import { Verdict } from "./Result.js";
import { againstPar, markOf } from "./words.js";

const scoresOf = ({ holes }: Round): number[] => holes.flatMap(({ result }) => result?.score ?? []);

const headlineOf = (total: number): string => `Round in ${formatScore(total)}: ${againstPar(total, ROUND_PAR)}`;

export const startRound = (): void =>
  navigate(paths.round({ rules: useSettings.getState().golfRules, deal: String(randomDeal()) }));

function withNextHole(round: Round): Round {
  const deal = String(dealOfHole(BigInt(round.deal), round.holes.length));
  return {
    ...round,
    holes: [...round.holes, { ...newGame({ rules: round.rules, deal }), id: holeId(round.id, deal), round: round.id }],
  };
}

export function RoundScreen({ rules, deal }: Dealt): ReactNode {
  const [cardOpen, setCardOpen] = useKept("scorecard", false);
  const shelf = rounds.use();
  const round = shelf.find((round) => dealKey(round) === dealKey({ rules, deal }));
  useLayoutEffect(() => {
    rounds.put(rounds.find(dealKey({ rules, deal })) ?? withNextHole({ id: newId(), rules, deal, holes: [] }));
  }, [rules, deal]);
  if (!round) return null;

  const game = round.holes[round.holes.length - 1];
  const finished = roundProgress(round) === "finished";
  const previous = shelf.find((other) => other !== round && roundProgress(other) !== "untouched");
  const left = previous && roundProgress(previous) === "begun" && round.holes.length === 1 ? previous : undefined;
  const link = <ShareBox label="Give a friend these nine deals" text={linkTo(paths.round(round))} />;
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
          left && {
            text: "You left a round unfinished.",
            action: { name: "Back to it", run: () => navigate(paths.round(left)) },
          }
        }
        tool={
          <Button kind="tool" icon={ClipboardList} onClick={() => setCardOpen(true)}>
            Scorecard
          </Button>
        }
        headline={finished ? headlineOf(sum(scoresOf(round))) : undefined}
        lead={finished ? <Total round={round} /> : undefined}
        summary={
          <>
            <RoundCard round={round} />
            {finished && link}
          </>
        }
        onward={onward}
      />
      {cardOpen && (
        <Dialog title="Scorecard" onClose={() => setCardOpen(false)}>
          <Total round={round} />
          <RoundCard round={round} />
          {link}
          <div className="actions">
            {game.result && onward}
            {!finished && <Button onClick={startRound}>Start another round</Button>}
          </div>
        </Dialog>
      )}
    </>
  );
}

function Total({ round }: { readonly round: Round }): ReactNode {
  const scores = scoresOf(round);
  if (scores.length === 0) return null;
  return (
    <Verdict score={sum(scores)} par={PAR * scores.length}>
      {scores.length === ROUND_HOLES
        ? "Your total for the round."
        : `Your total after ${count(scores.length, "hole")}.`}
    </Verdict>
  );
}

function RoundCard({ round }: { readonly round: Round }): ReactNode {
  const scores = scoresOf(round);
  const standing = againstPar(sum(scores), PAR * scores.length);
  const lines = [
    { name: "Par", scores: Array<number>(ROUND_HOLES).fill(PAR) },
    { name: "You", scores, marks: scores.map(markOf), leads: scores.length === ROUND_HOLES },
  ];
  return (
    <div>
      <Scorecard holes={ROUND_HOLES} lines={lines} legend={{ circle: "under par", square: "over par" }} />
      {scores.length < ROUND_HOLES && (
        <p>
          {scores.length > 0
            ? `You are ${standing} after ${scores.length} of ${ROUND_HOLES}.`
            : `Par for the round is ${ROUND_PAR}.`}
        </p>
      )}
    </div>
  );
}
