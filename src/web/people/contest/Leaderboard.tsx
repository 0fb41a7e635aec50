import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Standing, Standings } from "../../../protocol/contest.js";
import { classes } from "../../base/ui/classes.js";
import { Ranking } from "./Ranking.js";
import { formatToPar } from "./words.js";

interface Props {
  readonly standings: Standings;
  /** The rows to show, if not all. */
  readonly entrants?: readonly Standing[];
  /** The reader's id. */
  readonly own?: number;
  /** What can be done to an entrant. */
  readonly action?: (entrant: Standing) => ReactNode;
}

export function Leaderboard({ standings, entrants = standings.entrants, own, action }: Props): ReactNode {
  return (
    <Ranking
      caption={t`Leaderboard`}
      field={standings.entrants}
      rows={entrants}
      own={own}
      columns={[
        {
          heading: t`To par`,
          cell: ({ place, toPar }) => (place === null ? "–" : formatToPar(toPar)),
          look: ({ toPar }) => classes("main-figure", toPar < 0 && "under-par"),
        },
        {
          heading: t`Holes`,
          cell: ({ scores }) => scores.length,
          look: ({ scores }) => classes(scores.length === standings.holes && "complete"),
        },
        ...(action ? [{ heading: t`Remove`, quiet: true, cell: action }] : []),
      ]}
    />
  );
}
