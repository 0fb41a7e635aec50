import "@fontsource-variable/figtree";
import "./style/tokens.css";
import "./style/base.css";
import "./ui/controls.css";
import { createRoot } from "react-dom/client";
import { App } from "./App.js";
import { followAppearance } from "./settings/appearance.js";
import { recordResults } from "./storage/recording.js";
import { keepFocus } from "./ui/focus.js";

const app = document.getElementById("app") as HTMLElement;
keepFocus(app);
addEventListener("hashchange", () => scrollTo(0, 0));
followAppearance();
recordResults();
createRoot(app).render(<App />);
