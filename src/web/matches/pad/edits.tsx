import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Pad } from "../../base/storage/formats.js";
import { pads } from "../../base/storage/shelves.js";
import { Button } from "../../base/ui/Button.js";
import { useKept } from "../../base/ui/useKept.js";

export interface Edits {
  /** Stores the pad as it now is, or deletes it. A change that comes with `news` can be undone, until the next one. */
  readonly save: (pad: Pad | null, news?: string) => void;
  /** The news of the latest change, with Undo. */
  readonly undo?: ReactNode;
}

export function useEdits(id: string): Edits {
  const [latest, setLatest] = useKept<{ news: string; before: Pad; savedAt?: number } | null>(`undo ${id}`, null);
  const save = (pad: Pad | null, news?: string): void => {
    const before = pads.find(id);
    if (pad) pads.put({ ...pad, changedAt: Date.now() });
    else pads.remove((pad) => pad.id === id);
    setLatest(news && before ? { news, before, savedAt: pads.find(id)?.changedAt } : null);
  };
  // Undo would wipe out a change that another tab has made since.
  if (!latest || latest.savedAt !== pads.find(id)?.changedAt) return { save };
  const undo = (
    <div className="undo">
      <p role="status">{latest.news}</p>
      <Button kind="slim" onClick={() => save(latest.before)}>
        {t`Undo`}
      </Button>
    </div>
  );
  return { save, undo };
}
