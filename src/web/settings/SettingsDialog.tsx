import { lazy, type ReactNode, Suspense } from "react";

const Settings = lazy(() => import("./Settings.js"));

/** Its code is fetched when it is first opened, and the screen behind it stays meanwhile. */
export function SettingsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <Suspense>
      <Settings onClose={onClose} />
    </Suspense>
  );
}
