import { plural, t } from "@lingui/core/macro";
import { ChartLine } from "lucide-react";
import type { ReactNode } from "react";
import { formatScore } from "../../../cards/words.js";
import { PAR, score as scoreOf } from "../../../golf/rules.js";
import type { Solution } from "../../../golf/solver/index.js";
import { PersonalBests } from "../../base/bests/PersonalBests.js";
import { GAP, joinSentences } from "../../base/language/say.js";
import { paths } from "../../base/paths.js";
import { type Dealt, positionsOf } from "../../base/storage/dealt.js";
import type { FinishedHole } from "../../base/storage/formats.js";
import { useSettings } from "../../base/storage/settings.js";
import { Button } from "../../base/ui/Button.js";
import { classes } from "../../base/ui/classes.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Toggle } from "../../base/ui/fields.js";
import { useKept } from "../../base/ui/useKept.js";
import { holeHeadline } from "./headline.js";
import { useBest } from "./useBest.js";
import { againstPar, markOf } from "./words.js";
import "../../base/ui/scorecard.css";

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
    Boolean(lead) && t`You scored ${{ score: formatScore(score) }} on this hole.`,
    again && t`Only your first score counts: ${{ score: formatScore(first.score) }}.`,
    best && comparison(score, best),
  ];

  return (
    <Dialog title={headline ?? holeHeadline(score, hole.moves)} onClose={dialog.onClose} late>
      <div className="outcome">
        {lead ?? (
          <ScoreToPar score={score} par={PAR} brief={score > 0 && score <= PAR}>
            {howScored(score)}
          </ScoreToPar>
        )}
        <p className="soft small" role="status">
          {joinSentences(...notes)}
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

interface ScoreToParProps {
  readonly score: number;
  readonly par: number;
  /** The title has already said how the score compares with par. */
  readonly brief?: boolean;
  readonly children: ReactNode;
}

/** A score, large, against its par. */
export function ScoreToPar({ score, par, brief, children }: ScoreToParProps): ReactNode {
  return (
    <p className="verdict">
      <span className="unseen">{t`Score:`} </span>
      <span className={classes("mark", markOf(score - par + PAR))}>{formatScore(score)}</span>{" "}
      <span>
        {!brief && <b>{againstPar(score, par)} </b>}
        {children}
        {GAP}
        {t`Par is ${par}.`}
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
