import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { useSettings } from "../../base/storage/settings.js";
import { Toggle } from "../../base/ui/fields.js";
import { PushToggle } from "./PushToggle.js";

export function NotifyOfTurn(): ReactNode {
  return <PushToggle label={t`Notify me of my turn`} note={t`It works when the app is closed too.`} />;
}

/** The ways of being called to move that this device has. */
export function TurnSignals(): ReactNode {
  const { sound, vibrate } = useSettings();
  return (
    <div>
      <Toggle label={t`Sound`} on={sound} onChange={(sound) => useSettings.setState({ sound })} />
      {"vibrate" in navigator && (
        <Toggle label={t`Vibrate on my turn`} on={vibrate} onChange={(vibrate) => useSettings.setState({ vibrate })} />
      )}
      <NotifyOfTurn />
    </div>
  );
}
