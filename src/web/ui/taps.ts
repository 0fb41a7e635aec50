// A double tap never reaches what the first tap put under the finger. This holds for every control, with no help from it.

export type Point = Pick<PointerEvent, "clientX" | "clientY">;

export const apart = (a: Point, b: Point): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Two taps are one double tap within so many milliseconds and pixels. */
const SOON = 350;
const NEAR = 24;
/** A run is played by tapping one pile again and again, so only a bounce of the thumb is ignored there. */
const BOUNCE = 200;

interface Tap extends Point {
  readonly time: number;
  readonly control: Element;
  readonly name: string | null;
}

let last: Tap | undefined;

const controlOf = (element: Element | null): Element | undefined =>
  element?.closest("label") ?? element?.closest("a, button, input, summary, dialog, .pile") ?? undefined;

const isPile = (control?: Element): boolean => control?.matches(".pile") === true;

function doubles(first: Tap, second: Tap): boolean {
  const [wait, same] = [second.time - first.time, second.control === first.control];
  if (same && isPile(first.control)) return wait < BOUNCE;
  if (wait >= SOON || apart(first, second) > NEAR) return false;
  // Undo may be tapped as fast as one likes, but not a button that has become another.
  if (same) return second.name !== first.name;
  // A neighbour of the first control was there all along.
  const there = controlOf(document.elementFromPoint(first.clientX, first.clientY));
  return there === second.control || !(there === first.control || [there, first.control, second.control].every(isPile));
}

/** Is this tap the second half of a double tap, to be ignored? If not, it is remembered as the first half of the next. */
export function isSlip(
  { target, timeStamp }: Pick<Event, "target" | "timeStamp">,
  { clientX, clientY }: Point,
): boolean {
  const control = controlOf(target as Element);
  if (!control) return false;
  const tap = {
    control,
    name: control.getAttribute("aria-label") ?? control.textContent,
    time: timeStamp,
    clientX,
    clientY,
  };
  if (last && doubles(last, tap)) return true;
  last = tap;
  return false;
}

addEventListener(
  "click",
  (event) => {
    // The click that a key makes has no count.
    if (event.detail === 0 || !isSlip(event, event)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
