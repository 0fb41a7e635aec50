import { type MouseEvent, type PointerEvent, type ReactNode, type TouchEvent, useRef } from "react";
import { classes } from "../ui/classes.js";

const SLIP = 200;
const DRAG_START = 8;

/** The latest tap on anything but a pile. Its double must not land on a card that it has just brought there. */
let buttonTap: globalThis.MouseEvent | undefined;
addEventListener(
  "click",
  (event) => {
    if (!(event.target as Element).closest(".pile")) buttonTap = event;
  },
  { capture: true },
);

type Point = Pick<MouseEvent, "clientX" | "clientY">;

const apart = (a: Point, b: Point): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

const doublesButtonTap = (timeStamp: number, at: Point): boolean =>
  buttonTap !== undefined && timeStamp - buttonTap.timeStamp < 2 * SLIP && apart(at, buttonTap) < 3 * DRAG_START;

interface Props {
  /** What a screen reader says. */
  readonly label: string;
  readonly className?: string | false;
  readonly onTap?: () => void;
  /** A selector for where its top card may be dropped, which counts as a tap. */
  readonly dropOn?: string;
  readonly children: ReactNode;
}

/** Cards that answer to a tap, a click, Enter or a drag. Without `onTap` they are only looked at. */
export function Pile({ label, className, onTap, dropOn, children }: Props): ReactNode {
  const lastTap = useRef(Number.NEGATIVE_INFINITY);
  const dragged = useRef(false);
  const pressed = useRef<Point>(undefined);
  if (!onTap) {
    return (
      <div role="img" aria-label={label} className={classes("pile", className)}>
        {children}
      </div>
    );
  }

  const tap = (timeStamp: number, at: Point): void => {
    // A thumb that bounces must not draw twice.
    if (dragged.current || timeStamp - lastTap.current < SLIP || doublesButtonTap(timeStamp, at)) return;
    lastTap.current = timeStamp;
    onTap();
  };
  // A key never bounces, and its click has no count.
  const click = (event: MouseEvent): void => (event.detail > 0 ? tap(event.timeStamp, event) : onTap());
  // Answered as the finger lifts, without the mouse events that a browser would act out before the click.
  const lift = (event: TouchEvent): void => {
    const finger = event.changedTouches[0];
    if (!event.cancelable || !pressed.current || apart(finger, pressed.current) > DRAG_START) return;
    event.preventDefault();
    tap(event.timeStamp, finger);
  };

  const grab = (down: PointerEvent<HTMLElement>): void => {
    dragged.current = false;
    pressed.current = down;
    const pile = down.currentTarget;
    // The spot moves with the card, so that its journey starts from where it is let go.
    const spot = dropOn && [...pile.querySelectorAll(".card")].at(-1)?.parentElement;
    if (!dropOn || !spot || down.button !== 0) return;
    const holding = new AbortController();
    const move = ({ clientX, clientY }: globalThis.PointerEvent): void => {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      dragged.current ||= Math.hypot(x, y) > DRAG_START;
      if (dragged.current) Object.assign(spot.style, { translate: `${x}px ${y}px`, zIndex: 6 });
    };
    const release = ({ type, clientX, clientY }: globalThis.PointerEvent): void => {
      holding.abort();
      const wobbled = apart({ clientX, clientY }, down) < 2 * DRAG_START;
      if (type === "pointerup" && dragged.current && (wobbled || overlaps(spot, document.querySelector(dropOn))))
        onTap();
      if (dragged.current) requestAnimationFrame(() => Object.assign(spot.style, { translate: "", zIndex: "" }));
    };
    // A finger is captured already.
    if (down.pointerType === "mouse") pile.setPointerCapture(down.pointerId);
    pile.addEventListener("pointermove", move, holding);
    pile.addEventListener("pointerup", release, holding);
    pile.addEventListener("pointercancel", release, holding);
  };

  return (
    <button
      type="button"
      aria-label={label}
      className={classes("pile", dropOn && "draggable", className)}
      onClick={click}
      onTouchEnd={lift}
      onPointerDown={grab}
    >
      {children}
    </button>
  );
}

function overlaps(card: Element, target: Element | null): boolean {
  if (!target) return false;
  const [a, b] = [card.getBoundingClientRect(), target.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
