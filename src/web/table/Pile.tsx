import { type MouseEvent, type PointerEvent, type ReactNode, type TouchEvent, useRef } from "react";
import { classes } from "../ui/classes.js";
import { apart, DRAG_START, drag, type Point } from "./drag.js";

const SLIP = 200;

/** The latest tap on anything but a pile. Its double must not land on a card that it has just brought there. */
let buttonTap: globalThis.MouseEvent | undefined;
addEventListener(
  "click",
  (event) => {
    if (!(event.target as Element).closest(".pile")) buttonTap = event;
  },
  { capture: true },
);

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
    const onLift = (): void => {
      dragged.current = true;
    };
    if (dropOn) drag(down, { target: dropOn, onLift, onDrop: onTap });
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
