import { SERVER_MARK } from "../../protocol/page.js";

/**
 * Whether the app came from an Underpar server, and not from a static host. Offer nothing that needs a server without it.
 * An installed app keeps its page, so this stays true offline. Vite serves the page unmarked, with a server behind it.
 */
export const HAS_SERVER: boolean = import.meta.env.DEV || document.querySelector(`meta[name=${SERVER_MARK}]`) !== null;
