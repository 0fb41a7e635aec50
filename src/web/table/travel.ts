import { type RefObject, useLayoutEffect, useRef } from "react";
import { pace } from "../storage/settings.js";

/** The top card of the spot `to` is seen to come from the spot `from`. */
export interface Journey {
  readonly from: string;
  readonly to: string;
  /** It sets out face down. */
  readonly turns?: boolean;
  /** Milliseconds, at normal speed. */
  readonly delay?: number;
}

const DURATION = 300;
const EASING = "cubic-bezier(0.3, 0.1, 0.2, 1)";
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether cards are seen to move: not at the instant speed, nor for someone who asks for reduced motion. */
export const isMoving = (): boolean => pace() > 0 && !calm.matches;

const spot = (name: string): HTMLElement | null => document.querySelector(`[data-spot="${name}"]`);
const topCard = (name: string): HTMLElement | undefined =>
  [...(spot(name)?.querySelectorAll<HTMLElement>(".card") ?? [])].at(-1);

/**
 * Animates the difference between one state and the next. The page is already in its new state,
 * and the cards only appear to be on their way, so nothing waits for them.
 */
export function useTravel<State>(state: State, between: (before: State | undefined, after: State) => Journey[]): void {
  const shown: RefObject<State | undefined> = useRef(undefined);
  useLayoutEffect(() => {
    if (shown.current !== state && isMoving()) travel(between(shown.current, state));
    shown.current = state;
  }, [state, between]);
}

function travel(journeys: readonly Journey[]): void {
  const flights = journeys.flatMap((journey) => {
    const card = topCard(journey.to);
    if (!card) return [];
    // Set, not animated: the flight then needs nothing of the main thread.
    card.parentElement?.style.setProperty("z-index", "5");
    return { ...journey, card, reverse: journey.turns ? cover(card) : undefined };
  });
  // Everything is measured before anything moves, so that the page is laid out once.
  const legs = flights.map((flight) => ({
    ...flight,
    start: spot(flight.from)?.getBoundingClientRect(),
    end: spot(flight.to)?.getBoundingClientRect(),
  }));
  for (const { card, reverse, start, end, turns, delay = 0 } of legs) {
    if (!start || !end) continue;
    const x = start.x + start.width / 2 - end.x - end.width / 2;
    const y = start.y + start.height / 2 - end.y - end.height / 2;
    const at = (left: number, edgeOn = false): Keyframe => {
      const size = 1 + left * (start.width / end.width - 1);
      return { transform: `translate(${x * left}px, ${y * left}px) scale(${edgeOn ? 0 : size}, ${size})` };
    };
    const timing = { duration: DURATION * pace(), delay: delay * pace(), easing: EASING, fill: "backwards" } as const;
    card.animate([at(1), at(0.5, turns), at(0)], timing).onfinish = () => {
      reverse?.remove();
      if (card.getAnimations().length === 0) card.parentElement?.style.removeProperty("z-index");
    };
    reverse?.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, timing);
  }
}

/** Lays a back over a card that is to turn. Animating a pseudo-element would restyle the whole card at every frame. */
function cover(card: HTMLElement): HTMLElement {
  return card.appendChild(Object.assign(document.createElement("span"), { className: "reverse" }));
}

/** A card shakes its head at a move that is refused. */
export function shake(name: string): void {
  if (!calm.matches) topCard(name)?.animate({ translate: ["0", "-5px", "5px", "-3px", "0"] }, 260);
}
