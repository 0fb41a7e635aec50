// Whether anyone is looking at this page.
import { useSyncExternalStore } from "react";
import { create } from "zustand";

/** A page that has had no input for this long may have been forgotten. */
const IDLE = 180_000;

function onVisibilityChange(listener: () => void): () => void {
  addEventListener("visibilitychange", listener);
  return () => removeEventListener("visibilitychange", listener);
}

export const useVisible = (): boolean => useSyncExternalStore(onVisibilityChange, () => !document.hidden);

/** The page is visible, and has been used in the last few minutes. */
export const useLooking = create(() => !document.hidden);

let idle: ReturnType<typeof setTimeout> | undefined;
function onActivity(): void {
  useLooking.setState(!document.hidden, true);
  clearTimeout(idle);
  idle = setTimeout(() => useLooking.setState(false, true), IDLE);
}

for (const event of ["visibilitychange", "focus", "pointerdown", "pointermove", "keydown", "wheel"])
  addEventListener(event, onActivity, { capture: true, passive: true });
onActivity();
