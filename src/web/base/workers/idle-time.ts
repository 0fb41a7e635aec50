// A worker shares the processor with the drawing of a tap's answer. Work that nobody has asked for gives way to that.

/** Long enough for a slow phone to answer a tap. */
const ANSWER_MS = 150;

let answered: Promise<void> | undefined;

function wait(): void {
  answered = new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
}
for (const type of ["pointerdown", "pointerup", "keydown"]) addEventListener(type, wait, { capture: true });

/** Resolves once the latest tap or key has had its time. */
export async function idleTime(): Promise<void> {
  const latest = answered;
  await latest;
  if (answered !== latest) await idleTime();
}
