/** Work that can be paused between its steps, most of which are far shorter than a frame. */
export type Work<Answer> = Generator<void, Answer>;

/** Does all the steps at once. */
export function finish<Answer>(work: Work<Answer>): Answer {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}
