// Reading an export. Replaying every game in it is slow, so a worker does this.
import * as z from "zod/mini";
import { accept, all, type Refusal, type Result, refuse } from "../../../cards/result.js";
import { sentence } from "../../../cards/sentence.js";
import { Envelope, fromEnvelope } from "./envelope.js";
import { type Finished, isTrue } from "./formats.js";
import { FORMAT, migrated } from "./migrations.js";
import { unversioned, type Versioned } from "./versions.js";

/** Chromium has no longer string, so an export that would be larger is written as several files. */
export const MAX_BYTES = 500e6;

const Header = z.looseObject({ app: z.literal("underpar"), format: z.int().check(z.gte(1)) });

/** A file's format, and each of its parts by name. */
export type Contents = z.infer<typeof Header>;

export function parseContents(text: string): Result<Contents> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse("damaged", sentence("The file is damaged or cut short, or it isn't an Underpar export."));
  }
  const contents = Header.safeParse(json).data;
  if (!contents) return refuse("foreign", sentence("The file is not an Underpar export."));
  if (contents.format > FORMAT)
    return refuse("newer", sentence("The file is from a newer version of Underpar. Update the app, then try again."));
  return accept(contents);
}

const damagedAt = (path: readonly PropertyKey[]): Refusal =>
  refuse("damaged", sentence("The file is damaged at {place}.", { place: z.core.toDotPath(path) }));

/** Reads what is at a place in a file, such as `["games", 3]`. */
export function parseAt<Item>(
  place: readonly [kind: string, ...PropertyKey[]],
  schema: z.ZodMiniType<Item>,
  format: number,
  value: unknown,
): Result<Item> {
  const item = migrated(place[0], schema, format, value);
  return item.success ? accept(item.data) : damagedAt([...place, ...item.error.issues[0].path]);
}

/** A file's items of one kind. It need not have any. */
export function parseItems<Item>(contents: Contents, kind: string, schema: z.ZodMiniType<Item>): Result<Item[]> {
  const { format, [kind]: items = [] } = contents;
  if (!Array.isArray(items)) return damagedAt([kind]);
  return all(items.map((item, i) => parseAt([kind, i], schema, format, item)));
}

/** The part of a file that has the versions. Each is an item's envelope, without the value that is elsewhere in the file. */
const Versions = z.array(z.object({ ...z.omit(Envelope, { format: true }).shape, kind: z.string(), key: z.string() }));

/** A file's items of one kind, with their versions, and its discards. `values` are that kind's, by key. */
export function parseVersions<Item>(
  contents: Contents,
  kind: string,
  values: ReadonlyMap<string, Item>,
  schemaOf: (key: string) => z.ZodMiniType<Item> | undefined,
): Result<Map<string, Versioned<Item>>> {
  const versions = parseAt(["versions"], Versions, contents.format, contents.versions ?? []);
  if (!versions.ok) return versions;
  // A file from an older release has no times either. Its items go to the back, in their order.
  const items = new Map([...values].map(([key, value], i) => [key, unversioned(value, values.size - i)]));
  for (const [i, { key, at = 0, version, copies, ...entry }] of versions.value.entries()) {
    const [schema, value] = [schemaOf(key), values.get(key)];
    if (entry.kind !== kind || !schema) continue;
    if (version && value !== undefined) items.set(key, { at, copies: [{ version, value }] });
    if (!copies) continue;
    const item = fromEnvelope(kind, schema, { format: contents.format, at, copies });
    if (!("copies" in item)) return damagedAt(["versions", i]);
    items.set(key, item);
  }
  return accept(items);
}

export function checkGames(games: readonly Finished[], onProgress?: (done: number) => void): Result<null> {
  for (const [i, game] of games.entries()) {
    if (!isTrue(game))
      return refuse(
        "damaged",
        sentence("The file is damaged: the moves of game {id} don't match its score.", { id: game.id }),
      );
    onProgress?.(i + 1);
  }
  return accept(null);
}
