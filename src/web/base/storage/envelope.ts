// How an item is written with its versions: in localStorage, in an export file, and for a linked device.
// A release that keeps no versions reads only `format`, `at` and `value`, so it can read all but a discard.
import * as z from "zod/mini";
import { FORMAT, migrate } from "./migrations.js";
import { merge, unversioned, type Versioned } from "./versions.js";

const Version = z.record(z.string().check(z.regex(/^[a-z\d]{1,32}$/)), z.int().check(z.gte(0), z.lte(2 ** 52)));

export const Envelope = z.object({
  format: z.int().check(z.gte(1)),
  at: z.optional(z.number().check(z.lte(2 ** 52))),
  /** What the player sees. */
  value: z.optional(z.unknown()),
  /** That value's version, when it is the only copy. */
  version: z.optional(Version),
  /** Otherwise, every copy. */
  copies: z.optional(z.array(z.object({ version: Version, value: z.optional(z.unknown()) })).check(z.minLength(1))),
});
export type Envelope = z.infer<typeof Envelope>;

export function parseEnvelope(text: string): Envelope | undefined {
  try {
    return Envelope.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function toEnvelope<Value>({ at, copies }: Versioned<Value>, value: Value | undefined): Envelope {
  const versions =
    copies.length === 1 && value !== undefined ? { version: copies[0].version } : { copies: [...copies] };
  return { format: FORMAT, at, value, ...versions };
}

/** Reads an envelope of any format up to this release's. */
export function fromEnvelope<Value>(
  kind: string,
  schema: z.ZodMiniType<Value>,
  { format, at = 0, value, version, copies }: Envelope,
): Versioned<Value> | z.core.$ZodError {
  const read = [];
  for (const copy of copies ?? [{ version, value: value ?? null }]) {
    const parsed = copy.value === undefined ? undefined : schema.safeParse(migrate(kind, format, copy.value));
    if (parsed?.error) return parsed.error;
    if (!copy.version) return unversioned(parsed?.data as Value, at);
    read.push({ version: copy.version, value: parsed?.data });
  }
  return merge(undefined, { at, copies: read });
}
