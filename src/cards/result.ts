import { say } from "./say.js";
import type { Sentence } from "./sentence.js";

/** Why something was not done: a code for programs, and a sentence for people. */
export interface Refusal<Code extends string = string> {
  readonly ok: false;
  readonly code: Code;
  readonly message: string;
  /** The message as data, if players may see it, so that it can be said in another language. */
  readonly sentence?: Sentence;
}

export type Result<Value, Code extends string = string> = { readonly ok: true; readonly value: Value } | Refusal<Code>;

export const accept = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });

/** Give a `Sentence` if players may see it. Plain text is for what only programmers and operators see. */
export const refuse = <Code extends string>(code: Code, why: Sentence | string): Refusal<Code> =>
  typeof why === "string" ? { ok: false, code, message: why } : { ok: false, code, message: say(why), sentence: why };

/** A refusal as an exception, for callers that cannot go on without the value. */
export class RefusalError extends Error {
  override readonly name = "RefusalError";
  readonly code: string;
  readonly sentence?: Sentence;

  constructor({ code, message, sentence }: Refusal) {
    super(message);
    this.code = code;
    this.sentence = sentence;
  }
}

/** The result's value. Throws a `RefusalError` if there is none. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new RefusalError(result);
  return result.value;
}

/** All the values, or the first refusal. */
export function all<Value, Code extends string>(results: readonly Result<Value, Code>[]): Result<Value[], Code> {
  const values: Value[] = [];
  for (const result of results) {
    if (!result.ok) return result;
    values.push(result.value);
  }
  return accept(values);
}
