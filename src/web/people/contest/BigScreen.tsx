import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { paths } from "../../base/paths.js";
import { Trouble } from "../online/Trouble.js";
import { Leaderboard } from "./Leaderboard.js";
import { ROWS, rowsFor, ScreenFrame } from "./ScreenFrame.js";
import type { Contest } from "./useContest.js";
import { terms } from "./words.js";

const COLUMNS = 2;

/** A contest's leaderboard for a whole room. */
export function BigScreen({ contest }: { readonly contest: Contest }): ReactNode {
  const { code, standings } = contest;
  const { title, entrants, closed, entriesOpen } = standings;
  const path = paths.contest(code);
  const pages = Math.max(1, Math.ceil(entrants.length / (ROWS * COLUMNS)));
  const columns = entrants.length > ROWS ? COLUMNS : 1;
  const rows = rowsFor(entrants.length, pages * columns);
  return (
    <ScreenFrame
      title={title}
      note={terms(standings)}
      back={path}
      wayIn={!closed && entriesOpen ? { label: t`Scan to enter`, code, path } : undefined}
      count={plural(entrants.length, { one: "# player", other: "# players" })}
      pages={pages}
      rows={rows}
      boards={(page) =>
        Array.from({ length: columns }, (_, i) => (page * columns + i) * rows).map((first) => (
          <Leaderboard key={first} standings={standings} entrants={entrants.slice(first, first + rows)} />
        ))
      }
    >
      <Trouble of={contest} />
    </ScreenFrame>
  );
}
