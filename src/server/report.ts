import type { FastifyBaseLogger } from "fastify";
import type { Counter } from "prom-client";

const REPEAT_MS = 10_000;

/** An error's message and no more: the other fields of a database's error can quote a row, and so a shuffle. */
export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || code || String(error);
}

/** Counts every failure, and logs each cause once in a while, since an outage fails every table at once. */
export function reporter(logger: FastifyBaseLogger, errors: Counter): (error: unknown) => void {
  const recent = new Set<string>();
  return (error) => {
    errors.inc();
    const cause = causeOf(error);
    if (recent.has(cause)) return;
    recent.add(cause);
    setTimeout(() => recent.delete(cause), REPEAT_MS).unref();
    logger.error(cause);
  };
}
