import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import type { Refusal } from "../../../cards/result.js";
import { type Language, type Sentence, sentence, wordsIn } from "../../../cards/sentence.js";
import { formatList } from "./formats.js";
import { i18n } from "./i18n.js";

const ids = new Map<string, string>();

function idOf(text: string): string {
  const id = ids.get(text) ?? generateMessageId(text);
  ids.set(text, id);
  return id;
}

const PLAYERS: Language = { i18n, idOf, join: formatList };

/** A sentence of a game's or the server's, in the player's language. */
export const say = (sentence: Sentence): string => wordsIn(PLAYERS, sentence);

/** Puts a refusal from a worker or the server into the player's language. Another release's stays in English. */
export const translated = <Refused extends Refusal>(refusal: Refused): Refused =>
  refusal.sentence && idOf(refusal.sentence.text) in i18n.messages
    ? { ...refusal, message: say(refusal.sentence) }
    : refusal;

/** What stands between two sentences: a space, or nothing in Japanese. */
export const GAP = say(sentence("{before} {after}", { before: "", after: "" }));

/** Whole sentences that are already in the player's language, one after the other. */
export const joinSentences = (...sentences: readonly (string | false | null | undefined)[]): string =>
  sentences.filter(Boolean).join(GAP);
