import { ChartLine, Play } from "lucide-react";
import type { ReactNode } from "react";
import { count, formatScore } from "../../cards/words.js";
import { PAR, score as scoreOf } from "../../golf/rules.js";
import type { Solution } from "../../golf/solver/index.js";
import { paths } from "../paths.js";
import { useSettings } from "../storage/settings.js";
import { Button } from "../ui/Button.js";
import { classes } from "../ui/classes.js";
import { Dialog } from "../ui/Dialog.js";
import { capitalised, Toggle } from "../ui/fields.js";
import { useKept } from "../ui/useKept.js";
import { type Dealt, positionsOf } from "./dealt.js";
import { useBest } from "./useBest.js";
import { againstPar, markOf } from "./words.js";

interface Props {
  readonly hole: Dealt & { readonly moves: string };
  /** The score of its first finish. */
  readonly first?: number;
  /** The title and the first line, if there is bigger news than the hole's. */
  readonly headline?: string;
  readonly lead?: ReactNode;
  /** After a hopeless deal, offer to deal only winnable ones. */
  readonly offerWinnable?: boolean;
  /** The way on, and the ways back into the hole. */
  readonly onward: ReactNode;
  readonly again?: ReactNode;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

export function Result({ hole, first, headline, lead, offerWinnable, ...dialog }: Props): ReactNode {
  const score = scoreOf(positionsOf(hole, hole.moves)[hole.moves.length]);
  const best = useBest(hole);
  const winnableOnly = useSettings((settings) => settings.winnableOnly);
  // The offer stays while it is being taken up.
  const [offered] = useKept("offered", offerWinnable && !winnableOnly);
  const counted =
    first === undefined || first === score ? "" : ` Your first finish, ${formatScore(first)}, is the one that counts.`;

  return (
    <Dialog title={headline ?? (score <= 0 ? "You won!" : "No more moves")} onClose={dialog.onClose} late>
      <div className="outcome">
        {lead ?? (
          <Verdict score={score} par={PAR}>
            {score > 0
              ? `${count(score, "card")} left in the columns.`
              : `All clear, with ${count(-score, "card")} to spare.`}
            {counted}
          </Verdict>
        )}
        {best !== null && (
          <div className="best panel">
            <p role="status">
              {lead && `This hole scored ${formatScore(score)}.${counted} `}
              {best ? comparison(score, best) : "Working out the best score…"}
            </p>
            <Button kind="slim" icon={Play} to={paths.bestLine(hole)}>
              Show me
            </Button>
          </div>
        )}
      </div>
      {offered && best?.winnable === false && (
        <Toggle
          label="Winnable deals only"
          on={winnableOnly}
          onChange={(winnableOnly) => useSettings.setState({ winnableOnly })}
        />
      )}
      {dialog.children}
      <div className="actions">
        {dialog.onward}
        <Button kind="slim" icon={ChartLine} to={paths.review(hole, hole.moves)}>
          Review
        </Button>
        {dialog.again}
      </div>
    </Dialog>
  );
}

/** A score, large, against its par. */
export function Verdict({
  score,
  par,
  children,
}: {
  readonly score: number;
  readonly par: number;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <p className="verdict">
      <span className="unseen">Score: </span>
      <span className={classes("mark", markOf(score - par + PAR))}>{formatScore(score)}</span>{" "}
      <span>
        <b>
          {capitalised(againstPar(score, par))} <small className="soft">(par is {par})</small>
        </b>{" "}
        {children}
      </span>
    </p>
  );
}

function comparison(score: number, best: Solution): string {
  const allowed = (deal: string): string =>
    score === best.score
      ? `That is the best score ${deal} allowed.`
      : `The best score ${deal} allowed is ${formatScore(best.score)}.`;
  return score <= 0 ? allowed("this deal") : `This deal could ${best.winnable ? "" : "not "}be won. ${allowed("it")}`;
}
