import { type Remote, wrap } from "comlink";
import { warn } from "../ui/notices.js";

/** Asks a worker a question. If `signal` fires first, the answer never comes. */
export type Thinker<Api> = <Answer>(
  question: (api: Remote<Api>) => Promise<Answer>,
  signal?: AbortSignal,
) => Promise<Answer>;

interface Options {
  /** End the worker when a question is dropped. For slow work that is asked one question at a time. */
  readonly interrupt?: boolean;
}

/** A worker that is started when it is first needed. */
export function thinker<Api>(start: () => Worker, { interrupt }: Options = {}): Thinker<Api> {
  let running: { worker: Worker; api: Remote<Api> } | undefined;

  const stop = (): void => {
    running?.worker.terminate();
    running = undefined;
  };
  const launch = (): NonNullable<typeof running> => {
    const worker = start();
    worker.onerror = () => {
      stop();
      warn("Part of the app did not load. Reload the page to go on: nothing is lost.");
    };
    return { worker, api: wrap<Api>(worker) };
  };

  return (question, signal) =>
    new Promise((resolve, reject) => {
      if (signal?.aborted) return;
      running ??= launch();
      if (interrupt) signal?.addEventListener("abort", stop);
      question(running.api).then((answer) => {
        signal?.removeEventListener("abort", stop);
        if (!signal?.aborted) resolve(answer);
      }, reject);
    });
}
