import { t } from "@lingui/core/macro";
import { lazy, type ReactNode, Suspense } from "react";
import { Dialog } from "../ui/Dialog.js";

const Settings = lazy(() => import("./Settings.js"));

/** The dialog opens at once. The code of its contents is fetched the first time. */
export function SettingsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <Dialog title={t`Settings`} onClose={onClose}>
      <Suspense fallback={<div style={{ height: "32rem" }} />}>
        <Settings />
      </Suspense>
    </Dialog>
  );
}
