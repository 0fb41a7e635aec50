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

const EAGER = "input, select, textarea, [role=slider]";

const controlOf = (element: Element | null): Element | undefined =>
  element?.closest("label") ?? element?.closest(`a, button, summary, dialog, .pile, ${EAGER}`) ?? undefined;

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

type Press = Pick<Event, "target" | "timeStamp">;

function tapOf({ target, timeStamp }: Press, { clientX, clientY }: Point): Tap | undefined {
  const control = controlOf(target as Element);
  if (!control) return undefined;
  return {
    control,
    name: control.getAttribute("aria-label") ?? control.textContent,
    time: timeStamp,
    clientX,
    clientY,
  };
}

/** Is this tap the second half of a double tap, to be ignored? If not, it is remembered as the first half of the next. */
export function isSecondTap(press: Press, at: Point): boolean {
  const tap = tapOf(press, at);
  if (tap && last && doubles(last, tap)) return true;
  last = tap ?? last;
  return false;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Call once, at the start. */
export function ignoreDoubleTaps(): void {
  // The click that a key makes has no count.
  addEventListener("click", (event) => event.detail > 0 && isSecondTap(event, event) && swallow(event), {
    capture: true,
  });

  // Some controls answer as the finger goes down.
  for (const type of ["pointerdown", "mousedown"] as const) {
    const press = (event: MouseEvent): void => {
      const tap = tapOf(event, event);
      if (tap?.control.matches(EAGER) && last && doubles(last, tap)) swallow(event);
    };
    addEventListener(type, press, { capture: true });
  }
}
