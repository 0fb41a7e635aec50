import { plural, t } from "@lingui/core/macro";
import { ChartLine } from "lucide-react";
import type { ReactNode } from "react";
import { formatScore } from "../../cards/words.js";
import { PAR, score as scoreOf } from "../../golf/rules.js";
import type { Solution } from "../../golf/solver/index.js";
import { paths } from "../paths.js";
import { PersonalBests } from "../records/PersonalBests.js";
import type { FinishedHole } from "../storage/formats.js";
import { useSettings } from "../storage/settings.js";
import { Button } from "../ui/Button.js";
import { classes } from "../ui/classes.js";
import { Dialog } from "../ui/Dialog.js";
import { Toggle } from "../ui/fields.js";
import { useKept } from "../ui/useKept.js";
import { type Dealt, positionsOf } from "./dealt.js";
import { holeHeadline } from "./headline.js";
import { useBest } from "./useBest.js";
import { againstPar, markOf } from "./words.js";
import "../ui/scorecard.css";

interface Props {
  readonly hole: Dealt & { readonly moves: string };
  /** Its first finish, which is the one in the records. */
  readonly first?: Pick<FinishedHole, "id" | "score">;
  /** The title and the first line, if there is bigger news than the hole's. */
  readonly headline?: string;
  readonly lead?: ReactNode;
  /** After a hopeless deal, offer to deal only winnable ones. */
  readonly offerWinnable?: boolean;
  /** The main button, which plays on, and the small ones beside Review. */
  readonly onward: ReactNode;
  readonly more?: ReactNode;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

export function Result({ hole, first, headline, lead, offerWinnable, ...dialog }: Props): ReactNode {
  const score = scoreOf(positionsOf(hole, hole.moves)[hole.moves.length]);
  const best = useBest(hole);
  const winnableOnly = useSettings((settings) => settings.winnableOnly);
  // The offer stays while it is being taken up.
  const [offered] = useKept("offered", offerWinnable && !winnableOnly);
  const again = first && first.score !== score;
  const notes = [
    lead && t`You scored ${{ score: formatScore(score) }} on this hole.`,
    again && t`Only your first score counts: ${{ score: formatScore(first.score) }}.`,
    best && comparison(score, best),
  ];

  return (
    <Dialog title={headline ?? holeHeadline(score, hole.moves)} onClose={dialog.onClose} late>
      <div className="outcome">
        {lead ?? (
          <Verdict score={score} par={PAR} brief={score > 0 && score <= PAR}>
            {howScored(score)}
          </Verdict>
        )}
        <p className="soft small" role="status">
          {notes.filter(Boolean).join(" ")}
        </p>
      </div>
      {first && !again && <PersonalBests game="golf" id={first.id} />}
      {offered && best?.winnable === false && (
        <Toggle
          label={t`Winnable deals only`}
          on={winnableOnly}
          onChange={(winnableOnly) => useSettings.setState({ winnableOnly })}
        />
      )}
      {dialog.children}
      <div className="actions">
        {dialog.onward}
        <Button kind="slim" icon={ChartLine} to={paths.review(hole, hole.moves)}>{t`Review`}</Button>
        {dialog.more}
      </div>
    </Dialog>
  );
}

interface VerdictProps {
  readonly score: number;
  readonly par: number;
  /** The title has already said how the score compares with par. */
  readonly brief?: boolean;
  readonly children: ReactNode;
}

/** A score, large, against its par. */
export function Verdict({ score, par, brief, children }: VerdictProps): ReactNode {
  return (
    <p className="verdict">
      <span className="unseen">{t`Score:`} </span>
      <span className={classes("mark", markOf(score - par + PAR))}>{formatScore(score)}</span>{" "}
      <span>
        {!brief && <b>{againstPar(score, par)} </b>}
        {children} {t`Par is ${par}.`}
      </span>
    </p>
  );
}

function howScored(score: number): string {
  const cards = Math.abs(score);
  if (score === 0) return t`You cleared every column.`;
  return score > 0
    ? plural(cards, { one: "# card is left in the columns.", other: "# cards are left in the columns." })
    : plural(cards, {
        one: "You cleared every column, with # card still in the stock.",
        other: "You cleared every column, with # cards still in the stock.",
      });
}

function comparison(score: number, solution: Solution): string {
  const best = formatScore(solution.score);
  if (score === solution.score) return t`That is the best score possible on this deal.`;
  if (score <= 0) return t`The best possible score was ${best}.`;
  return solution.winnable
    ? t`This deal can be won. The best possible score is ${best}.`
    : t`Nobody can win this deal. The best possible score is ${best}.`;
}
