import { useEffectEvent, useLayoutEffect } from "react";
import { useSettings } from "../storage/settings.js";

/** What each key does, by its name in lower case. Control and Command are both `mod+`. */
export type Keys = Readonly<Record<string, (() => void) | undefined>>;

/** A key goes by the Latin letter or digit that it types, as on Dvorak, and if it has none, by its place. */
function nameOf({ key, code, shiftKey }: Pick<KeyboardEvent, "key" | "code" | "shiftKey">): string {
  if (key === "؟") return "?";
  // AZERTY's digits need Shift.
  if (code.startsWith("Digit") && !shiftKey && !/\d/.test(key)) return code.slice(-1);
  if (code.startsWith("Key") && /[^\p{ASCII}\p{Script=Latin}]/u.test(key)) return code.slice(-1).toLowerCase();
  return key.toLowerCase();
}

/** Keys for the whole screen. They rest while a dialog is open or a field is in use. */
export function useKeys(keys: Keys): void {
  const press = useEffectEvent((event: KeyboardEvent): void => {
    const modified = event.ctrlKey || event.metaKey;
    const name = `${modified ? `mod+${event.shiftKey ? "shift+" : ""}` : ""}${nameOf(event)}`;
    // Speech input types single letters by accident, so they can be turned off.
    const off = name.length === 1 && !useSettings.getState().keys;
    // A list that drops down needs its arrows, but must not take a letter that is meant for the screen.
    const fields = name.length === 1 || name === "backspace" ? "input, textarea" : "input, select, textarea";
    const busy = document.querySelector("dialog[open]") || (event.target as Element).matches(fields);
    if (!keys[name] || off || busy || event.altKey) return;
    event.preventDefault();
    keys[name]();
  });
  // A screen that can be seen hears its keys.
  useLayoutEffect(() => {
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Moves the focus to the nearest pile in a direction, and prefers one that is straight ahead. */
const step = (dx: number, dy: number) => (): void => {
  const piles = [...document.querySelectorAll<HTMLElement>("button.pile")];
  const from = piles.find((pile) => pile === document.activeElement);
  if (!from) {
    piles[0]?.focus();
    return;
  }
  const [x, y] = centre(from);
  const ahead = piles.flatMap((pile) => {
    const [px, py] = centre(pile);
    const forward = (px - x) * dx + (py - y) * dy;
    return forward > 4 ? [{ pile, cost: forward + 3 * Math.abs((px - x) * dy + (py - y) * dx) }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.pile.focus();
};

export const ARROWS: Keys = {
  arrowleft: step(-1, 0),
  arrowright: step(1, 0),
  arrowup: step(0, -1),
  arrowdown: step(0, 1),
};
