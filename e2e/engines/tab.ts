import { expect } from "@playwright/test";

/** These run in the page. With a dialog open, only what is in it counts. */
function textInPage() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (!window.inEnglish) return scope.textContent;
  // In another language: see languages.ts.
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  let text = "";
  while (walker.nextNode()) text += inEnglish(walker.currentNode.data).join(" ");
  return text;
}

const dialogsInPage = () => document.querySelectorAll("dialog[open]").length;

function findInPage({ source, focus }) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const nameOf = (part) => part.getAttribute("aria-label") ?? (part.labels?.[0] ?? part).textContent ?? "";
  const pieces = (node) => (node.nodeType === Node.TEXT_NODE ? [node.data] : [...node.childNodes].flatMap(pieces));
  // In another language, a name may be one message, or several that stand side by side.
  const namesOf = (part) =>
    window.inEnglish
      ? [...inEnglish(nameOf(part)), pieces(part).reduce((name, piece) => name + inEnglish(piece)[0], "")]
      : [nameOf(part)];
  const isNamed = (part) => namesOf(part).some((name) => new RegExp(source).test(name.trim()));
  const control = [...scope.querySelectorAll("a, button, input, select, textarea, summary")].find(
    (part) => part.getClientRects().length > 0 && isNamed(part),
  );
  if (!control) return null;
  control.scrollIntoView({ block: "nearest" });
  if (focus) control.focus();
  const { x, bottom, width, height } = control.getBoundingClientRect();
  return { name: nameOf(control), x: x + width / 2, y: bottom - Math.min(height / 2, 16), type: control.type };
}

/** Ends what is moving, and says whether the type and the pictures have come. */
async function restInPage() {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  return document.fonts.status === "loaded" && [...document.images].every((image) => image.complete);
}

const SOON = { intervals: [20, 50, 100] };
const DOUBLE_TAP = 380;

/** The app in one engine, used as a person would. A control is named by a pattern, or by how its name begins. */
export function tabOf(driver, url) {
  let lastTap = { x: 0, y: 0, at: 0 };
  const sourceOf = (name) => name.source ?? `^${name}`;

  async function find(name, focus = false) {
    let control = null;
    const look = async () => (control = await driver.evaluate(findInPage, { source: sourceOf(name), focus }));
    await expect.poll(look, { ...SOON, message: `a control named ${name}` }).not.toBeNull();
    return control;
  }

  const tab = {
    ...driver,
    find,
    has: (name) => driver.evaluate(findInPage, { source: sourceOf(name) }),
    text: () => driver.evaluate(textInPage),
    see: (text) => expect.poll(tab.text, SOON).toMatch(text),
    rest: () => expect.poll(() => driver.evaluate(restInPage), SOON).toBe(true),

    /** Follows a link, and waits for the screen before it to go. */
    async open(link) {
      // Engines differ on whether going to where one is reloads the page.
      if (link === (await driver.evaluate(() => location.hash.slice(1)))) return;
      await driver.evaluate(() => {
        window.left = document.querySelector("main");
      });
      await driver.goto(new URL(`#${link}`, url).href);
      await expect.poll(() => driver.evaluate(() => window.left?.isConnected), SOON).toBeFalsy();
    },

    dialogs: (holds) => expect.poll(async () => holds(await driver.evaluate(dialogsInPage)), SOON).toBe(true),

    /** Closes the dialog, if one is open. */
    async dismiss() {
      if (await driver.evaluate(dialogsInPage)) await driver.press("Escape");
      await tab.dialogs((open) => open === 0);
    },

    async type(keys) {
      for (const key of keys) await driver.press(key);
    },

    /** By the keyboard, which never has to wait. */
    async use(name) {
      const { type } = await find(name, true);
      await driver.press(type === "checkbox" || type === "radio" ? " " : "Enter");
    },

    async fill(name, text) {
      await find(name, true);
      await driver.evaluate(() => document.activeElement.select());
      await tab.type(text);
    },

    /** By the pointer, so that a control under something else is missed. */
    async tap(name) {
      if (await driver.evaluate(() => document.getAnimations().length)) await tab.rest();
      const { x, y } = await find(name);
      const near = Math.hypot(x - lastTap.x, y - lastTap.y) < 48;
      if (near) await new Promise((waited) => setTimeout(waited, lastTap.at + DOUBLE_TAP - Date.now()));
      await driver.click(x, y);
      lastTap = { x, y, at: Date.now() };
    },
  };
  return tab;
}
