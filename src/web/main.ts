import "@fontsource-variable/figtree";
import "./base/style/tokens.css";
import "./base/style/base.css";
import "./base/ui/controls.css";
import "virtual:backs.css";
import { loadLanguage } from "./base/language/language.js";

// The language comes first, so that any module can use its words as it loads.
void loadLanguage().then(() => import("./start.js"));
