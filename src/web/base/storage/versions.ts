// The merge of two devices' copies of one stored item. It is pure, and knows nothing of games, files or browsers.
// An item is a multi-value register: it keeps each copy that no other copy has seen, as told by version vectors.
// So merging is a union, which gives the same result in any order and grouping, however often it is repeated.

/** For each device that has changed an item, the time of its latest change. */
export type Version = Readonly<Record<string, number>>;

export interface Copy<Value> {
  readonly version: Version;
  /** A discard has none. */
  readonly value?: Value;
}

export interface Versioned<Value> {
  /** When it was last used. */
  readonly at: number;
  /** The earliest first. There are several only after changes on devices that had not seen each other's. */
  readonly copies: readonly Copy<Value>[];
}

/** Makes one value of two that were changed separately. */
export type Resolve<Value> = (earlier: Value, later: Value) => Value;

/** JSON that is the same for equal values, whatever the order of their fields. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value ?? null, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );

export const isSame = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b);

/** An order for any two values that is the same on every device. */
export function compareValues(a: unknown, b: unknown): number {
  const [first, second] = [canonical(a), canonical(b)];
  return first < second ? -1 : first > second ? 1 : 0;
}

const hasSeen = (a: Version, b: Version): boolean => Object.entries(b).every(([device, time]) => a[device] >= time);

const timeOf = (version: Version): number => Math.max(0, ...Object.values(version));

/** Whether an item's latest change was made on a device. */
export function isLastChangedOn({ copies }: Versioned<unknown>, device: string): boolean {
  const { version } = copies[copies.length - 1];
  return version[device] === timeOf(version);
}

export function merge<Value>(ours: Versioned<Value> | undefined, theirs: Versioned<Value>): Versioned<Value> {
  const all = [...(ours?.copies ?? []), ...theirs.copies];
  const isReplaced = ({ version }: Copy<Value>): boolean =>
    all.some((other) => hasSeen(other.version, version) && !hasSeen(version, other.version));
  const copies = all
    .filter((copy) => !isReplaced(copy))
    .sort((a, b) => timeOf(a.version) - timeOf(b.version) || compareValues(a, b))
    .filter((copy, i, sorted) => !isSame(copy, sorted[i - 1]));
  return { at: Math.max(ours?.at ?? theirs.at, theirs.at), copies };
}

/** What the player sees. A discard loses to a change that it had not seen. */
export function resolved<Value>({ copies }: Versioned<Value>, resolve: Resolve<Value>): Value | undefined {
  const values: Value[] = copies.flatMap(({ value }) => (value === undefined ? [] : [value]));
  return values.length > 0 ? values.reduce((earlier, later) => resolve(earlier, later)) : undefined;
}

/**
 * An item after a change on a device, or after a discard if there is no `value`. A version counts in time and not in
 * steps, so that it still rises when a trimmed item is made again.
 */
export function changed<Value>(
  before: Versioned<Value> | undefined,
  value: Value | undefined,
  device: string,
  at: number,
): Versioned<Value> {
  const times = (before?.copies ?? []).flatMap(({ version }) => Object.entries(version));
  const seen = Object.fromEntries(times.sort(([, a], [, b]) => a - b));
  return { at, copies: [{ version: { ...seen, [device]: Math.max(at, timeOf(seen) + 1) }, value }] };
}

/** A value from a release that kept no versions. Its hash (FNV-1a) stands for a device, so equal values are one copy. */
export function unversioned<Value>(value: Value, at: number): Versioned<Value> {
  const text = canonical(value);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return { at, copies: [{ version: { [(hash >>> 0).toString(36)]: 1 }, value }] };
}
