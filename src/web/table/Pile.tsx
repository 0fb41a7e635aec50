import { type MouseEvent, type PointerEvent, type ReactNode, useRef } from "react";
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

const doublesButtonTap = ({ timeStamp, clientX, clientY }: MouseEvent): boolean =>
  buttonTap !== undefined &&
  timeStamp - buttonTap.timeStamp < 2 * SLIP &&
  Math.hypot(clientX - buttonTap.clientX, clientY - buttonTap.clientY) < 3 * DRAG_START;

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
  if (!onTap) {
    return (
      <div role="img" aria-label={label} className={classes("pile", className)}>
        {children}
      </div>
    );
  }

  const click = (event: MouseEvent): void => {
    const { detail, timeStamp } = event;
    const byPointer = detail > 0;
    // A thumb that bounces must not draw twice. A key never bounces.
    if (byPointer && (dragged.current || timeStamp - lastTap.current < SLIP || doublesButtonTap(event))) return;
    if (byPointer) lastTap.current = timeStamp;
    onTap();
  };

  const grab = (down: PointerEvent<HTMLElement>): void => {
    dragged.current = false;
    const pile = down.currentTarget;
    // The spot moves with the card, so that its journey starts from where it is let go.
    const spot = [...pile.querySelectorAll<HTMLElement>(".spot:has(.card)")].at(-1);
    if (!dropOn || !spot || down.button !== 0) return;
    const holding = new AbortController();
    const move = ({ clientX, clientY }: globalThis.PointerEvent): void => {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      dragged.current ||= Math.hypot(x, y) > DRAG_START;
      if (dragged.current) Object.assign(spot.style, { translate: `${x}px ${y}px`, zIndex: 6 });
    };
    const release = ({ type, clientX, clientY }: globalThis.PointerEvent): void => {
      holding.abort();
      const wobbled = Math.hypot(clientX - down.clientX, clientY - down.clientY) < 2 * DRAG_START;
      if (type === "pointerup" && dragged.current && (wobbled || overlaps(spot, document.querySelector(dropOn))))
        onTap();
      requestAnimationFrame(() => Object.assign(spot.style, { translate: "", zIndex: "" }));
    };
    pile.setPointerCapture(down.pointerId);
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
