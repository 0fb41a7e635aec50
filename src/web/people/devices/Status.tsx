import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { formatDate } from "../../base/language/formats.js";
import { useDevices } from "./link.js";
import { TROUBLES } from "./words.js";

/** When this device last caught up, and what holds it back. */
export function Status(): ReactNode {
  const { link, caughtUpAt, progress, trouble } = useDevices();
  if (!link) return null;
  const doing = progress?.sending ? t`Sending your games…` : t`Getting your games…`;
  const time = caughtUpAt && formatDate(caughtUpAt, { dateStyle: "medium", timeStyle: "short" });
  return (
    <div className="field small">
      <p>{progress ? doing : time ? t`Last caught up: ${time}` : t`This device hasn't caught up yet.`}</p>
      {progress && (
        <>
          <progress aria-label={doing} value={progress.done} max={progress.done + progress.left} />
          <p className="soft">{t`You can play meanwhile. If you close the app, it goes on next time.`}</p>
        </>
      )}
      <p role="status" className={trouble ? "error" : "unseen"}>
        {trouble && TROUBLES[trouble]}
      </p>
    </div>
  );
}
