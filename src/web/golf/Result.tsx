import { ChartLine, Play, RotateCcw, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { count, formatScore } from "../../cards/words.js";
import { PAR, type Position, score as scoreOf } from "../../golf/rules.js";
import type { Solution } from "../../golf/solver/index.js";
import { paths } from "../paths.js";
import type { GolfGame } from "../storage/formats.js";
import { useSettings } from "../storage/settings.js";
import { askSolver } from "../thinking/thinkers.js";
import { useAnswer } from "../thinking/useAnswer.js";
import { Button } from "../ui/Button.js";
import { classes } from "../ui/classes.js";
import { Dialog } from "../ui/Dialog.js";
import { capitalised, Toggle } from "../ui/fields.js";
import { useKept } from "../ui/useKept.js";
import type { Occasion } from "./Hole.js";
import { againstPar, markOf } from "./words.js";

interface Props {
  readonly game: GolfGame;
  readonly positions: readonly Position[];
  readonly occasion: Occasion;
  readonly onRewind: (length: number) => void;
  readonly onClose: () => void;
}

export const solved = (position: Position, signal: AbortSignal): Promise<Solution> =>
  askSolver((solver) => solver.solve(position), signal);

export function Result({ game, positions, occasion, onRewind, onClose }: Props): ReactNode {
  const score = scoreOf(positions[positions.length - 1]);
  const best = useAnswer(positions[0], solved);
  const winnableOnly = useSettings((settings) => settings.winnableOnly);
  // The offer stays while it is being taken up.
  const [offered] = useKept("offered", !winnableOnly && !game.round);

  return (
    <Dialog title={occasion.headline ?? (score <= 0 ? "You won!" : "No more moves")} onClose={onClose} late>
      <div className="outcome">
        <p className="verdict">
          <span className="unseen">Score: </span>
          <span className={classes("mark", markOf(score))}>{formatScore(score)}</span>{" "}
          <span>
            <b>
              {capitalised(againstPar(score))} <small className="soft">(par is {PAR})</small>
            </b>{" "}
            {score > 0
              ? `${count(score, "card")} left in the columns.`
              : `All clear, with ${count(-score, "card")} to spare.`}
            {game.result &&
              game.result.score !== score &&
              ` Your first finish, ${formatScore(game.result.score)}, is the one that counts.`}
          </span>
        </p>
        <div className="best panel">
          <p role="status">{best ? comparison(score, best) : "Working out the best score…"}</p>
          <Button kind="slim" icon={Play} to={paths.bestLine(game)}>
            Show me
          </Button>
        </div>
      </div>
      {offered && best?.winnable === false && (
        <Toggle
          label="Winnable deals only"
          on={winnableOnly}
          onChange={(winnableOnly) => useSettings.setState({ winnableOnly })}
        />
      )}
      {occasion.summary}
      <div className="actions">
        {occasion.onward}
        <Button kind="slim" icon={ChartLine} to={paths.review(game, game.moves)}>
          Review
        </Button>
        <Button kind="slim" icon={Undo2} onClick={() => onRewind(game.moves.length - 1)}>
          Undo
        </Button>
        <Button kind="slim" icon={RotateCcw} onClick={() => onRewind(0)}>
          Restart
        </Button>
      </div>
    </Dialog>
  );
}

function comparison(score: number, best: Solution): string {
  const allowed =
    score === best.score
      ? "That is the best score it allowed."
      : `The best score it allowed is ${formatScore(best.score)}.`;
  if (score <= 0) return allowed.replace(" it ", " this deal ");
  return `This deal could ${best.winnable ? "" : "not "}be won. ${allowed}`;
}
