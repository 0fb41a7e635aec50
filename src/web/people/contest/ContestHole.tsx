import { t } from "@lingui/core/macro";
import { BookOpen, ListOrdered } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { DECK } from "../../../cards/card.js";
import { formatScore } from "../../../cards/words.js";
import { cardsLeft, type Position } from "../../../golf/rules.js";
import { joinSentences } from "../../base/language/say.js";
import { linkTo, paths } from "../../base/paths.js";
import { dealCode } from "../../base/storage/dealt.js";
import type { Message } from "../../base/table/Screen.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Share } from "../../base/ui/Share.js";
import { ShareBox } from "../../base/ui/ShareBox.js";
import { useKept } from "../../base/ui/useKept.js";
import { GolfRules } from "../../solitaire/hole/GolfRules.js";
import { HoleScreen } from "../../solitaire/hole/HoleScreen.js";
import { Result } from "../../solitaire/hole/Result.js";
import { againstPar } from "../../solitaire/hole/words.js";
import { useReviewAhead } from "../../solitaire/review/reviewer.js";
import { RECONNECTING } from "../online/Trouble.js";
import { Leaderboard } from "./Leaderboard.js";
import { type Contest, holeId } from "./useContest.js";
import { standing } from "./words.js";

interface Props {
  readonly contest: Contest;
  readonly entrant: NonNullable<Contest["entrant"]>;
}

/** After a reload, the page no longer knows the cards that went before. */
const isFromDeal = ([first]: readonly Position[]): boolean =>
  cardsLeft(first) + first.stock.length + (first.foundation ? 1 : 0) === DECK.length;

/** Works on the hole's review out of sight, from as much of its stock as has been drawn. */
function ReviewAhead({ positions, moves }: { readonly positions: readonly Position[]; readonly moves: string }): null {
  const drawn = positions.flatMap(
    ({ stock, foundation }, i) => (stock.length < positions[i - 1]?.stock.length && foundation) || [],
  );
  const start = { ...positions[0], stock: drawn };
  useReviewAhead({ rules: start.rules, deal: dealCode(start, drawn.length), moves }, true);
  return null;
}

/** A hole's result to send. It names no card, since others have yet to play them. */
const resultText = ({ code, standings: { title, holes } }: Contest, hole: number, score: number): string =>
  [
    `Underpar · ${title}`,
    [t`Hole ${hole} of ${holes}`, t`Score: ${{ score: formatScore(score) }}`, againstPar(score)].join(" · "),
    linkTo(paths.contest(code)),
  ].join("\n");

/** An entrant's hole, with no aids. */
export function ContestHole({ contest, entrant: { id, play } }: Props): ReactNode {
  const { code, standings, positions, played, down, complaint, stroke } = contest;
  const { title, holes, rules, closed } = standings;
  const position = positions[positions.length - 1];
  const [dialog, setDialog] = useKept<"rules" | "leaderboard" | null>("dialog", null);
  const [resultClosed, setResultClosed] = useState<Position>();
  // Kept, so that coming back from a review finds the result, and not the next hole.
  const [wanted, setWanted] = useKept("hole", Math.min(play.scores.length + 1, holes));
  useEffect(() => {
    if (play.hole < wanted && !closed) stroke("next");
  }, [play.hole, wanted, closed, stroke]);

  const finished = play.hole < wanted ? undefined : played.at(play.hole - 1);
  const toLeaderboard = { name: t`Results`, run: () => setDialog("leaderboard") };
  function message(): Partial<Message> | undefined {
    if (down) return { text: joinSentences(RECONNECTING, t`Your moves are kept.`), tone: "warning" };
    if (finished) return { action: { name: t`Result`, run: () => setResultClosed(undefined) } };
    if (closed) return { text: t`The contest has closed.`, tone: "warning", action: toLeaderboard };
    return complaint ? { text: complaint, tone: "warning" } : undefined;
  }

  const close = (): void => setDialog(null);
  return (
    <HoleScreen
      title={t`Hole ${{ hole: play.hole }} of ${holes}`}
      subtitle={title}
      positions={positions}
      onMove={(move) => closed || stroke(move)}
      message={message()}
      tools={
        <>
          <Button kind="tool" icon={BookOpen} onClick={() => setDialog("rules")}>{t`Rules`}</Button>
          <Button kind="tool" icon={ListOrdered} onClick={() => setDialog("leaderboard")}>{t`Leaderboard`}</Button>
        </>
      }
      result={
        finished &&
        resultClosed !== position && (
          <Result
            hole={finished}
            first={{ id: holeId(code, id, play.hole), score: finished.score }}
            onClose={() => setResultClosed(position)}
            onward={
              play.hole < holes && !closed ? (
                <Button kind="primary" onClick={() => setWanted(play.hole + 1)}>{t`Next hole`}</Button>
              ) : (
                <Button kind="primary" to={paths.contest(code)}>{t`See the leaderboard`}</Button>
              )
            }
            more={
              <Share>
                <ShareBox label={t`Your result`} text={resultText(contest, play.hole, finished.score)} />
              </Share>
            }
          >
            <p className="small">{standing(standings, id)}</p>
          </Result>
        )
      }
    >
      {isFromDeal(positions) && positions.length > play.moves.length && (
        <ReviewAhead positions={positions} moves={play.moves} />
      )}
      {dialog === "rules" && <GolfRules rules={rules} onClose={close} />}
      {dialog === "leaderboard" && (
        <Dialog title={t`Leaderboard`} onClose={close}>
          <Leaderboard standings={standings} own={id} />
          <div className="actions">
            <Button to={paths.contest(code)}>{t`The contest's page`}</Button>
          </div>
        </Dialog>
      )}
    </HoleScreen>
  );
}
