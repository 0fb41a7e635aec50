import { t } from "@lingui/core/macro";
import { Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button.js";
import { Dialog } from "./Dialog.js";
import { useKept } from "./useKept.js";

/** A result's one Share button. Its dialog holds all that can be sent. */
export function Share({ children }: { readonly children: ReactNode }): ReactNode {
  const [open, setOpen] = useKept("share", false);
  return (
    <>
      <Button kind="slim" icon={Share2} onClick={() => setOpen(true)}>{t`Share`}</Button>
      {open && (
        <Dialog title={t`Share`} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
