import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { useSettings } from "../storage/settings.js";
import { Toggle } from "../ui/fields.js";

/** Browsers have notifications over https only, and an iPhone only once the app is on its home screen. */
const CAN_NOTIFY = "Notification" in window && "serviceWorker" in navigator;

/** The ways of being called to move that this device has. */
export function TurnSignals(): ReactNode {
  const { sound, vibrate, notify } = useSettings();
  const [permission, setPermission] = useState(CAN_NOTIFY ? Notification.permission : "denied");
  const setNotify = async (notify: boolean): Promise<void> => {
    useSettings.setState({ notify });
    if (notify) setPermission(await Notification.requestPermission());
  };
  return (
    <div>
      <Toggle label={t`Sound`} on={sound} onChange={(sound) => useSettings.setState({ sound })} />
      {"vibrate" in navigator && (
        <Toggle label={t`Vibrate on my turn`} on={vibrate} onChange={(vibrate) => useSettings.setState({ vibrate })} />
      )}
      {CAN_NOTIFY && (
        <Toggle
          label={t`Notify me of my turn`}
          note={
            permission === "denied"
              ? t`Notifications are blocked in this browser's settings for the site.`
              : t`While the table is open in the background.`
          }
          on={notify && permission === "granted"}
          onChange={setNotify}
        />
      )}
    </div>
  );
}
