import { t } from "@lingui/core/macro";
import { type ComponentType, createContext, type ReactNode, Suspense, use } from "react";
import { Dialog } from "./Dialog.js";

/** Any screen can open the settings, but they know of every part of the app, so `App` supplies them. */
export const SettingsContents = createContext<ComponentType>(() => null);

/** The dialog opens at once. The code of its contents is fetched the first time. */
export function SettingsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const Settings = use(SettingsContents);
  return (
    <Dialog title={t`Settings`} onClose={onClose}>
      <Suspense fallback={<div style={{ height: "32rem" }} />}>
        <Settings />
      </Suspense>
    </Dialog>
  );
}
