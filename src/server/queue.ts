/** Runs jobs one at a time, in order. A job that fails does not stop the next. */
export class Queue {
  /** Jobs that are running or waiting. */
  size = 0;
  #last: Promise<unknown> = Promise.resolve();

  add<Value>(job: () => Value | Promise<Value>): Promise<Value> {
    this.size++;
    const result = this.#last.then(job);
    const done = (): number => this.size--;
    this.#last = result.then(done, done);
    return result;
  }
}
