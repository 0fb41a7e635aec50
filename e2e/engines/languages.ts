// Lets the tour, which names things in English, walk the app in another language. The page gets `inEnglish(text)`,
// which gives each English text that this text may stand for.
import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";

const ASSETS = new URL("../../dist/web/assets/", import.meta.url);
const fileOf = (name) => readdirSync(ASSETS).find((file) => new RegExp(`^${name}-[\\w-]{8}\\.js$`).test(file));

/** The pseudo-language is English with this letter after each vowel. That makes it a third longer, as German is. */
export const FILLER = "ŋ";

/** A compiled message is text, or a list of texts and `[name, type, cases]`. A tag such as `<0>` has no vowel. */
function stretched(message) {
  if (typeof message === "string") return message.replace(/[aeiou]/gi, `$&${FILLER}`);
  return message.map((part) => {
    if (typeof part === "string") return stretched(part);
    const [name, type, cases] = part;
    if (typeof cases !== "object") return part;
    const forms = Object.entries(cases).map(([key, form]) => [key, key === "offset" ? form : stretched(form)]);
    return [name, type, Object.fromEntries(forms)];
  });
}

/** Gives a page of Playwright's the pseudo-language in place of English. */
export async function usePseudoLanguage(page) {
  const { messages } = await import(new URL(fileOf("en"), ASSETS).href);
  const pseudo = Object.fromEntries(Object.entries(messages).map(([id, message]) => [id, stretched(message)]));
  const body = `export const messages = ${JSON.stringify(pseudo)}`;
  await page.route(`**/${fileOf("en")}`, (route) => route.fulfill({ contentType: "text/javascript", body }));
  await page.addInitScript((filler) => {
    window.inEnglish = (text) => [text.replaceAll(filler, "")];
    // Dates and lists come in Greek, so that they are not taken for English.
    for (const name of ["DateTimeFormat", "ListFormat", "RelativeTimeFormat"]) {
      Intl[name] = new Proxy(Intl[name], { construct: (Format, [, options]) => new Format("el", options) });
    }
    const format = Number.prototype.toLocaleString;
    Number.prototype.toLocaleString = function (_, options) {
      return format.call(this, "el", options);
    };
  }, FILLER);
}

/** Runs in the page. It notes the English of each message as the app says it. */
async function listen({ entry, english }) {
  const load = (file) => import(new URL(`assets/${file}`, location.href).href);
  const i18n = Object.values(await load(entry)).find((one) => one?.loadAndActivate);
  const { messages } = await load(english);
  const source = new i18n.constructor({ locale: "en", messages: { en: messages } });
  const said = new Map();
  const note = (translation, original) => {
    const [parts, originals] = [translation, original].map((text) => text.split(/<\/?\d+\/?>/));
    for (const [i, part] of parts.entries()) {
      if (!part.trim()) continue;
      said.set(part.trim(), [...new Set([originals[i] ?? "", ...(said.get(part.trim()) ?? [])])].slice(0, 4));
    }
  };

  // A bare number can be a rank's name in Japanese, but is more often just a number.
  const hasLetter = (text) => /\p{L}/u.test(text);
  const isLatin = (letter = "") => /\p{Script=Latin}/u.test(letter);
  function standsIn(text, part) {
    const at = text.indexOf(part);
    return at >= 0 && hasLetter(part) && !isLatin(text[at - 1]) && !isLatin(text[at + part.length]);
  }

  window.inEnglish = (text) => {
    const whole = said.get(text.trim())?.map((one) => text.replace(text.trim(), () => one));
    if (whole) return hasLetter(text) ? whole : [text, ...whole];
    const [known] = [...said.keys()].filter((one) => standsIn(text, one)).sort((a, b) => b.length - a.length);
    if (!known) return [text];
    const at = text.indexOf(known);
    const [before, after] = [text.slice(0, at), text.slice(at + known.length)].map(
      (part) => part && inEnglish(part)[0],
    );
    return said.get(known).map((one) => before + one + after);
  };

  const translate = i18n._.bind(i18n);
  for (const [id, message] of Object.entries(messages)) {
    if ([message].flat().every((part) => typeof part === "string")) note(translate(id), source._(id));
  }
  i18n._ = (message, values = message.values ?? {}, options = undefined) => {
    const translation = translate(message, values, options);
    const facts = Object.entries(values).map(([name, value]) => [
      name,
      (hasLetter(value) && said.get(value)?.[0]) || value,
    ]);
    note(translation, source._(message.id ?? message, Object.fromEntries(facts)));
    return translation;
  };
}

/** Puts the app, which is open in any engine, into one of its own languages. */
export async function useLanguage(tab, language) {
  await tab.evaluate((language) => localStorage.setItem("underpar/language", language), language);
  await tab.evaluate(() => void setTimeout(() => location.reload()));
  // While the page reloads, it cannot be asked.
  const shown = () =>
    tab.evaluate(() => document.querySelector("main") && document.documentElement.lang).catch(() => {});
  await expect.poll(shown).toBe(language);
  await tab.evaluate(listen, { entry: fileOf("index"), english: fileOf("en") });
}

/** Runs in the page. Gives each text that is seen or heard, and whether it is cut off or spills out of its control. */
export function textsInPage() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const SLACK = 2;

  function isCut(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()];
    if (node.parentElement.closest(".unseen, .card, .address, option, [aria-hidden=true]")) return false;
    if (getComputedStyle(node.parentElement).visibility === "hidden") return false;
    // A line's box is taller than its letters, so up and down it is cut only past a third of its height.
    const across = (box) => lines.some(({ left, right }) => left < box.left - SLACK || right > box.right + SLACK);
    const down = (box) =>
      lines.some(({ top, bottom, height }) => top + height / 3 < box.top || bottom - height / 3 > box.bottom);
    let [scrollsAcross, scrollsDown] = [false, false];
    for (let part = node.parentElement; part !== document.body; part = part.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(part);
      const holds = part.matches("button:not(.pile), label, a") && !/^(inline|contents)$/.test(display);
      scrollsAcross ||= /auto|scroll/.test(overflowX) && !part.matches("dialog, dialog > *");
      scrollsDown ||= /auto|scroll/.test(overflowY);
      const box = part.getBoundingClientRect();
      // A label with no width is only for screen readers.
      if (box.width === 0 && overflowX !== "visible") return false;
      if (!scrollsAcross && (holds || overflowX !== "visible") && across(box)) return true;
      if (!scrollsDown && (holds || overflowY !== "visible") && down(box)) return true;
    }
    return !scrollsAcross && across({ left: 0, right: innerWidth });
  }

  const texts = [{ text: document.title }];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const shown = node.parentElement.closest("select") ?? node.parentElement;
    if (node.data.trim() && shown.getClientRects().length > 0) texts.push({ text: node.data, cut: isCut(node) });
  }
  for (const name of ["aria-label", "aria-valuetext", "title", "alt", "placeholder"]) {
    for (const part of scope.querySelectorAll(`[${name}]`)) texts.push({ text: part.getAttribute(name) });
  }
  return texts;
}
