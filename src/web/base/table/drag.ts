import type { PointerEvent } from "react";
import { apart, type Point } from "../ui/taps.js";

/** How many pixels a finger may stray and still be tapping. */
export const DRAG_START = 8;

interface Drag {
  /** A selector for where the card may be dropped. */
  readonly target: string;
  readonly onLift: () => void;
  readonly onDrop: () => void;
}

/** Lets the pointer that has gone down on a pile carry its top card. */
export function drag(down: PointerEvent<HTMLElement>, { target, onLift, onDrop }: Drag): void {
  const pile = down.currentTarget;
  // The spot moves with the card, so that its journey starts from where it is let go.
  const spot = [...pile.querySelectorAll(".card")].at(-1)?.parentElement;
  if (!spot || down.button !== 0) return;

  let lifted = false;
  const holding = new AbortController();
  const move = (to: Point): void => {
    lifted ||= apart(to, down) > DRAG_START;
    if (!lifted) return;
    onLift();
    Object.assign(spot.style, {
      translate: `${to.clientX - down.clientX}px ${to.clientY - down.clientY}px`,
      zIndex: 6,
    });
  };
  const release = (up: globalThis.PointerEvent): void => {
    holding.abort();
    if (!lifted) return;
    const wobbled = apart(up, down) < 2 * DRAG_START;
    if (up.type === "pointerup" && (wobbled || overlaps(spot, document.querySelector(target)))) onDrop();
    requestAnimationFrame(() => Object.assign(spot.style, { translate: "", zIndex: "" }));
  };
  // A finger is captured already.
  if (down.pointerType === "mouse") pile.setPointerCapture(down.pointerId);
  pile.addEventListener("pointermove", move, holding);
  pile.addEventListener("pointerup", release, holding);
  pile.addEventListener("pointercancel", release, holding);
}

function overlaps(card: Element, target: Element | null): boolean {
  if (!target) return false;
  const [a, b] = [card.getBoundingClientRect(), target.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
