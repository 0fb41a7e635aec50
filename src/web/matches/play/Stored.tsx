import { t } from "@lingui/core/macro";
import { type ReactNode, useCallback, useState } from "react";
import { gameById, useArchive } from "../../base/storage/archive.js";
import type { FinishedMatch } from "../../base/storage/formats.js";
import { matches } from "../../base/storage/shelves.js";
import { Problem } from "../../base/ui/Page.js";

export type StoredMatch = Pick<FinishedMatch, "id" | "game" | "record" | "players"> &
  Partial<Pick<FinishedMatch, "seat">>;

/** Finds a match on the shelf, or else in the archive, as it stood when the screen opened. */
export function Stored({ id, children }: { id: string; children: (match: StoredMatch) => ReactNode }): ReactNode {
  const [shelved] = useState(() => matches.find(id));
  const archived = useArchive(useCallback(() => gameById(id), [id]));
  const match = shelved ?? archived;
  if (match === undefined) return null;
  if (!match || match.game === "golf") return <Problem>{t`This match is not saved in this browser.`}</Problem>;
  return children(match);
}
