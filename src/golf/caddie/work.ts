/** Work that can be paused between its steps, each of which takes about a hundredth of a second at most. */
export type Work<Answer> = Generator<void, Answer>;

/** Does all the steps at once. */
export function finish<Answer>(work: Work<Answer>): Answer {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}
