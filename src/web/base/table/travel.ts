import { type RefObject, useLayoutEffect, useRef } from "react";
import { pace } from "../storage/settings.js";
import { renderAfterPaint } from "./after-paint.js";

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
const FRAME = 16;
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

/** The way that a card appears to take, by its transform. It really lies at `home`, which is one end of the way. */
function way(start: DOMRect, end: DOMRect, home: DOMRect, turns = false): Keyframe[] {
  return [0, 0.5, 1].map((gone) => {
    const mix = (measure: (box: DOMRect) => number): number => (1 - gone) * measure(start) + gone * measure(end);
    const shift = (measure: (box: DOMRect) => number): number => mix(measure) - measure(home);
    const [x, y] = [shift((box) => box.x + box.width / 2), shift((box) => box.y + box.height / 2)];
    const size = mix((box) => box.width) / home.width;
    return { transform: `translate(${x}px, ${y}px) scale(${turns && gone === 0.5 ? 0 : size}, ${size})` };
  });
}

const timingOf = (delay = 0): KeyframeAnimationOptions => ({
  duration: DURATION * pace(),
  delay: delay * pace(),
  easing: EASING,
  fill: "backwards",
});

/** Set, not animated: the flight then needs nothing of the main thread. */
const raise = (card: HTMLElement): void => card.parentElement?.style.setProperty("z-index", "5");

function lower(card: HTMLElement): void {
  if (card.getAnimations().length === 0) card.parentElement?.style.removeProperty("z-index");
}

let byFinger = false;
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, (input) => (byFinger = (input as PointerEvent).pointerType === "touch"), { capture: true });
}

/** The journey that has begun before the page was in its new state. */
let begun: (Journey & { readonly startTime: number }) | undefined;

/**
 * Starts a tapped card on its way from where it lies, just before its move is made. The rest of the table is drawn a
 * frame later, and `useTravel` then carries on the same flight.
 */
export function setOut(journey: Journey): void {
  const [card, from, to] = [topCard(journey.from), spot(journey.from), spot(journey.to)];
  // A card that is dragged, or is still flying, is not where its spot is.
  if (!byFinger || !isMoving() || !card || !from || !to || from.style.translate || card.getAnimations().length) return;
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  raise(card);
  const flight = card.animate(way(start, end, start, journey.turns), timingOf());
  // The first frame already shows it moved.
  const startTime = Number(document.timeline.currentTime) - FRAME;
  flight.startTime = startTime;
  renderAfterPaint(() => {
    flight.cancel();
    lower(card);
    begun = { ...journey, startTime };
    queueMicrotask(() => (begun = undefined));
  });
}

function travel(journeys: readonly Journey[]): void {
  const flights = journeys.flatMap((journey) => {
    const card = topCard(journey.to);
    if (!card) return [];
    raise(card);
    return { ...journey, card, reverse: journey.turns ? cover(card) : undefined };
  });
  // Everything is measured before anything moves, so that the page is laid out once.
  const legs = flights.map((flight) => ({
    ...flight,
    start: spot(flight.from)?.getBoundingClientRect(),
    end: spot(flight.to)?.getBoundingClientRect(),
  }));
  for (const { card, reverse, from, to, start, end, turns, delay } of legs) {
    if (!start || !end) continue;
    const flight = card.animate(way(start, end, end, turns), timingOf(delay));
    const turning = reverse?.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, timingOf(delay));
    flight.onfinish = () => {
      reverse?.remove();
      lower(card);
    };
    if (begun?.from !== from || begun.to !== to) continue;
    flight.startTime = begun.startTime;
    if (turning) turning.startTime = begun.startTime;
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
