import { type MouseEvent, type PointerEvent, type ReactNode, type TouchEvent, useRef } from "react";
import { classes } from "../ui/classes.js";
import { apart, isSecondTap, type Point } from "../ui/taps.js";
import { DRAG_START, drag } from "./drag.js";
import "./pile.css";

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
  const dragged = useRef(false);
  const pressed = useRef<Point>(undefined);
  if (!onTap) {
    return (
      <div role="img" aria-label={label} className={classes("pile", className)}>
        {children}
      </div>
    );
  }

  // The click that a key makes has no count, and ends no drag.
  const click = (event: MouseEvent): void => {
    if (event.detail === 0 || !dragged.current) onTap();
  };
  // Answered as the finger lifts, without the mouse events that a browser would act out before the click.
  const lift = (event: TouchEvent): void => {
    const finger = event.changedTouches[0];
    if (!event.cancelable || !pressed.current || apart(finger, pressed.current) > DRAG_START) return;
    event.preventDefault();
    if (!dragged.current && !isSecondTap(event, finger)) onTap();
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
