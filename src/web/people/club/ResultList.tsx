import { t } from "@lingui/core/macro";
import { ChevronRight, Strikethrough, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatScore } from "../../../cards/words.js";
import type { ClubResult } from "../../../protocol/club.js";
import { formatDate } from "../../base/language/formats.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Ranking } from "../contest/Ranking.js";
import { formatToPar } from "../contest/words.js";
import { isOrganiser, memberOf } from "../online/membership.js";
import type { ClubProps, DialogProps } from "./useClub.js";
import { formatPoints, kindOf, nameOfSeasonGame, winnersOf } from "./words.js";

interface Props extends ClubProps {
  readonly results: readonly ClubResult[];
  /** They are this season's, so an organiser can strike them out. */
  readonly strikes: boolean;
}

const noteOf = ({ title, game, at, struck }: ClubResult): string =>
  [struck && t`Struck out`, title ?? nameOfSeasonGame(game), formatDate(at)].filter(Boolean).join(" · ");

/** A line for each result. A tap shows the whole of it. */
export function ResultList({ club, results, strikes }: Props): ReactNode {
  const [opened, open] = useState<number>();
  const shown = results.find(({ id }) => id === opened);
  return (
    <>
      <ul className="club-list">
        {results.map((result) => (
          <li key={result.id}>
            <button type="button" className={result.struck ? "line struck" : "line"} onClick={() => open(result.id)}>
              <span>
                <b>{winnersOf(club.membership.page, result)}</b> <small className="soft small">{noteOf(result)}</small>
              </span>
              <ChevronRight aria-hidden />
            </button>
          </li>
        ))}
      </ul>
      {shown && <WholeResult club={club} result={shown} strikes={strikes} onClose={() => open(undefined)} />}
    </>
  );
}

function WholeResult({
  club: { membership, ask },
  result,
  strikes,
  onClose,
}: DialogProps & Pick<Props, "strikes"> & { readonly result: ClubResult }): ReactNode {
  const { id, finishes, struck, contest } = result;
  const rows = finishes.map((finish) => ({ ...memberOf(membership.page, finish.id), ...finish }));
  const format = contest === undefined ? formatScore : formatToPar;
  return (
    <Dialog title={kindOf(result)} onClose={onClose}>
      <p className="soft">{noteOf(result)}</p>
      <Ranking
        caption={t`Result`}
        field={rows}
        rows={rows}
        own={membership.id}
        columns={[
          {
            heading: contest === undefined ? t`Total` : t`To par`,
            cell: ({ score, forfeit }) => `${score === null ? "–" : format(score)}${forfeit ? "*" : ""}`,
          },
          {
            heading: t`Points`,
            cell: ({ points }) => (struck ? "–" : formatPoints(points)),
            look: () => "main-figure",
          },
        ]}
      />
      {finishes.some(({ forfeit }) => forfeit) && (
        <p className="soft small">{t`* This player left, or a computer made most of their moves.`}</p>
      )}
      {strikes && isOrganiser(membership) && (
        <div className="menu">
          <Button icon={struck ? Undo2 : Strikethrough} onClick={() => ask("strikeResult", { id, struck: !struck })}>
            {struck ? t`Count this result again` : t`Strike out this result`}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
