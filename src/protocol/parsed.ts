import { z } from "zod";
import type { Result } from "../cards/result.js";

/** A schema for text that one of our own parsers reads. A refusal is a custom issue, with the whole refusal as its `params`. */
export const parsedBy = <Value>(parse: (text: string) => Result<Value>): z.ZodType<Value> =>
  z.string().transform((text, context) => {
    const result = parse(text);
    if (result.ok) return result.value;
    context.addIssue({ code: "custom", message: result.message, params: result });
    return z.NEVER;
  });
