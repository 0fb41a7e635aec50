import "@fontsource-variable/figtree";
import "./style/tokens.css";
import "./style/base.css";
import "./ui/controls.css";
import { createRoot } from "react-dom/client";
import { App } from "./App.js";
import { followAppearance } from "./settings/appearance.js";
import { recordResults } from "./storage/recording.js";

followAppearance();
recordResults();
createRoot(document.getElementById("app") as HTMLElement).render(<App />);
