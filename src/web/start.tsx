import { createRoot } from "react-dom/client";
import { App } from "./App.js";
import { followNotifications } from "./online/notifications.js";
import { followAppearance } from "./settings/appearance.js";
import { takeInShelves } from "./storage/first-release.js";
import { followLink } from "./storage/linked.js";
import { recordResults } from "./storage/recording.js";
import { watchForUpdates } from "./storage/update.js";
import { keepFocus } from "./ui/focus.js";

const app = document.getElementById("app") as HTMLElement;
keepFocus(app);
followNotifications();
followAppearance();
watchForUpdates();
takeInShelves();
recordResults();
followLink();
createRoot(app).render(<App />);
