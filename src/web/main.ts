import "@fontsource-variable/figtree";
import "./style/tokens.css";
import "./style/base.css";
import "./ui/controls.css";
import "virtual:backs.css";
import { loadLanguage } from "./language/language.js";

// The language comes first, so that any module can use its words as it loads.
void loadLanguage().then(() => import("./start.js"));
