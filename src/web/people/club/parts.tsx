// The pieces that several of a club's screens use.
import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { MAX_TITLE_LENGTH } from "../../../protocol/limits.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Page } from "../../base/ui/Page.js";
import { backToClub } from "../online/InClub.js";
import { Trouble } from "../online/Trouble.js";
import type { ClubProps } from "./useClub.js";

export const TITLE_INPUT = { className: "input", maxLength: MAX_TITLE_LENGTH, autoComplete: "off", dir: "auto" };

/** A page inside a club. Its arrow leads to the club's front page. */
export function InnerPage({
  club,
  title,
  children,
}: ClubProps & { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <Page title={title} back={backToClub(club.membership)}>
      <Trouble of={club} />
      {children}
    </Page>
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly children: string;
  readonly action: string;
  /** The dialog stays open if this is refused. */
  readonly onConfirm: () => Promise<{ readonly ok: boolean }>;
  readonly onClose: () => void;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ title, children, action, onConfirm, onClose }: ConfirmProps): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="actions">
        <Button kind="primary" onClick={onClose}>{t`Cancel`}</Button>
        <Button onClick={async () => (await onConfirm()).ok && onClose()}>{action}</Button>
      </div>
    </Dialog>
  );
}

/** A part of a page, under a small heading that may have a button beside it. */
export function Section({
  title,
  beside,
  children,
}: {
  readonly title: string;
  readonly beside?: ReactNode;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <section className="field club-section" aria-label={title}>
      <header className="row apart">
        <h2 className="label">{title}</h2>
        {beside}
      </header>
      {children}
    </section>
  );
}
