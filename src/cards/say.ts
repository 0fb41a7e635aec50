// English, for the library, the command and the server. The app's build puts web/base/language/say.ts in this file's place.
import { speaker } from "./speaker.js";
import { allOf, oneOf } from "./words.js";

export const say = speaker("en", {}, (items, list) => (list === "and" ? allOf(items) : oneOf(items)));
