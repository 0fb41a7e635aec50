import { lazy } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App.js";
import { takeInShelves } from "./base/storage/first-release.js";
import { recordResults } from "./base/storage/recording.js";
import { watchForUpdates } from "./base/storage/update.js";
import { startSoundOnInput } from "./base/table/sound.js";
import { keepFocus } from "./base/ui/focus.js";
import { SettingsContents } from "./base/ui/SettingsDialog.js";
import { ignoreDoubleTaps } from "./base/ui/taps.js";
import { trackVisits } from "./base/ui/visits.js";
import { followAppearance } from "./home/settings/appearance.js";
import { followLink } from "./people/devices/start.js";
import { followNotifications } from "./people/online/notifications.js";

const Settings = lazy(() => import("./home/settings/Settings.js"));

const app = document.getElementById("app") as HTMLElement;
trackVisits();
ignoreDoubleTaps();
startSoundOnInput();
keepFocus(app);
followNotifications();
followAppearance();
watchForUpdates();
takeInShelves();
recordResults();
followLink();
createRoot(app).render(
  <SettingsContents value={Settings}>
    <App />
  </SettingsContents>,
);
