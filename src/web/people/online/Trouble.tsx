import { t } from "@lingui/core/macro";
import { TriangleAlert, Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../base/ui/Button.js";
import { Page } from "../../base/ui/Page.js";
import type { Failure } from "./connection.js";
import { CodeForm } from "./TextForm.js";

export const RECONNECTING = t`The server is not answering. Reconnecting…`;

/** A dead connection or a refusal, where it is seen however far a page or a dialog has been scrolled. */
export function Trouble({ of }: { readonly of: { readonly down: boolean; readonly complaint?: string } }): ReactNode {
  const text = of.down ? RECONNECTING : of.complaint;
  return (
    <p role="alert" className={text ? "trouble" : "unseen"}>
      {text}
    </p>
  );
}

const NOT_FOUND: Partial<Record<Failure["code"], string>> = {
  "no-room": t`No such table`,
  "no-contest": t`No such contest`,
  "no-club": t`No such club`,
};

/** In place of a table, a contest or a club that the server will not show. */
export function KeptOut({ code, problem }: { readonly code: string; readonly problem: Failure }): ReactNode {
  const notFound = NOT_FOUND[problem.code];
  return (
    <Page title={notFound ?? t`This cannot be shown`}>
      <p role="alert">{problem.message}</p>
      {notFound ? (
        <CodeForm tried={code} />
      ) : (
        <Button kind="primary" onClick={() => location.reload()}>{t`Try again`}</Button>
      )}
    </Page>
  );
}

/** News that stays above the screen until it is dismissed. */
export function Bulletin({
  children,
  onDismiss,
}: {
  readonly children: string;
  readonly onDismiss: () => void;
}): ReactNode {
  return (
    <aside className="notice" aria-label={t`News`}>
      <TriangleAlert aria-hidden />
      <p role="alert">{children}</p>
      <Button kind="icon" icon={X} onClick={onDismiss}>{t`Dismiss`}</Button>
    </aside>
  );
}

/** The way to take a removal back. */
export function Removed({ name, onRestore }: { readonly name: string; readonly onRestore: () => void }): ReactNode {
  return (
    <div className="row request">
      <p className="soft">{t`${name} was removed.`}</p>
      <Button kind="slim" icon={Undo2} onClick={onRestore}>
        {t`Bring ${name} back`}
      </Button>
    </div>
  );
}
