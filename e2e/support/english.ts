import { i18n } from "../../src/web/base/language/i18n.js";

// Outside a release's build, each macro keeps its English, so the app's modules need no catalogue.
i18n.loadAndActivate({ locale: "en", locales: ["en-GB"], messages: {} });
