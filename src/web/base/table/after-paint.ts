// A phone needs longer to draw the whole table again than to start one card moving. So a tap can have a frame to itself.
import { options } from "preact";

/** While there is one, Preact's rendering waits in it. */
let waiting: (() => void)[] | undefined;

options.debounceRendering = (render) => (waiting ? waiting.push(render) : queueMicrotask(render));

function catchUp(): void {
  const steps = waiting ?? [];
  waiting = undefined;
  for (const step of steps) step();
}

// No input may meet a page that is behind its game.
for (const type of ["pointerdown", "pointerup", "click", "keydown"]) addEventListener(type, catchUp, { capture: true });

/** Puts off all rendering until the next frame has been painted. `first` runs just before it. Storing is not put off. */
export function renderAfterPaint(first: () => void): void {
  waiting ??= [];
  waiting.push(first);
  requestAnimationFrame(() => setTimeout(catchUp));
}
