import { getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { expect, test } from "vitest";
import { LANGUAGE_TAGS } from "../../../protocol/languages.js";

// The build has just made the English catalogue from the source.
const [catalogue] = await getCatalogs(getConfig());
const { en, ...others } = await catalogue.readAll();

/** What a message asks for: its facts and tags, and the cases of each choice. */
function partsOf(text) {
  const parts = { facts: new Set(text.match(/<\/?\d+\/?>/g)), choices: [] };
  function read(tokens) {
    for (const token of tokens) {
      if (typeof token === "string") continue;
      const [name, type, { offset: _, ...cases } = {}] = token;
      parts.facts.add(name);
      if (!/plural|select/.test(type)) continue;
      parts.choices.push(Object.keys(cases));
      for (const form of Object.values(cases)) read(form);
    }
  }
  read(compileMessageOrThrow(text));
  return parts;
}

function faultIn(english, translation) {
  if (!translation) return "is missing";
  try {
    const [source, parts] = [english, translation].map(partsOf);
    if ([...parts.facts].sort().join() !== [...source.facts].sort().join()) return "has other placeholders or tags";
    return parts.choices.some((cases) => !cases.includes("other")) ? 'lacks the case "other"' : undefined;
  } catch {
    return "is not an ICU message";
  }
}

test.each([
  ["{name} wins", "", "is missing"],
  ["{name} wins", "{name gewinnt", "is not an ICU message"],
  ["{name} wins", "{Name} gewinnt", "has other placeholders or tags"],
  ["{name} wins", "l'{name} d'ici gagne", "has other placeholders or tags"],
  ["Tap <0>Deck</0>", "Tippe Stapel", "has other placeholders or tags"],
  ["{n, plural, one {# card} other {# cards}}", "{n, plural, one {# Karte}}", 'lacks the case "other"'],
  ["{n, plural, one {# card} other {# cards}}", "{n}枚", undefined],
])("%j translated as %j: %s", (english, translation, fault) => {
  expect(faultIn(english, translation)).toBe(fault);
});

test.each(LANGUAGE_TAGS.filter((tag) => tag !== "en"))("%s has a sound translation of every message", (language) => {
  const faults = Object.entries(en).flatMap(([id, { message }]) => {
    const fault = faultIn(message, others[language][id]?.translation);
    return fault ? `${message}: ${fault}` : [];
  });
  expect(faults, "Run `npm run messages`, and see docs/languages.md.").toEqual([]);
  expect(Object.keys(others[language]).filter((id) => !en[id])).toEqual([]);
});
