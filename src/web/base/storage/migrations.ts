// How what an older release stored or exported becomes what this one reads.
import type * as z from "zod/mini";
import { holeId, type Player } from "./formats.js";

// biome-ignore lint/suspicious/noExplicitAny: old shapes have no types, and a schema checks whatever comes out
type Migration = (item: any) => unknown;

const withHoleId: Migration = (hole) =>
  hole.round
    ? { ...hole, id: holeId(hole.round, hole.deal), ...(hole.result && { result: withHoleId(hole.result) }) }
    : hole;

/** Format 1 called a person who had given no name "You". */
const withoutYou: Migration = (table) => ({
  ...table,
  players: table.players.map((player: Player) => (player.name === "You" ? { ...player, name: "" } : player)),
});

/** The first entry takes format 1 to 2, and so on. Each has a function for every kind of item whose shape it changes. */
const MIGRATIONS: readonly Readonly<Record<string, Migration | undefined>>[] = [
  {
    games: (game) => (game.game === "golf" ? withHoleId(game) : withoutYou(game)),
    matches: (match) => withoutYou({ ...match, game: "hangten" }),
    settings: ({ hangTen, taught, ...rest }) => ({
      ...rest,
      ...(hangTen && { hangten: withoutYou(hangTen) }),
      ...(taught && { taught: { golf: taught.golf, hangten: taught.hangTen } }),
    }),
    rounds: (round) => ({ ...round, holes: round.holes.map(withHoleId) }),
  },
];

export const FORMAT = MIGRATIONS.length + 1;

/** Brings an item up to this release's format. Its `kind` is a shelf's name, `games`, or `settings` for any of them. */
export function migrate(kind: string, format: number, item: unknown): unknown {
  let latest = item;
  try {
    for (const migration of MIGRATIONS.slice(format - 1)) latest = migration[kind]?.(latest) ?? latest;
  } catch {
    // The item never had the shape of its format. The schema will say where.
  }
  return latest;
}

/** Reads one item of a format up to this release's. */
export const migrated = <Item>(
  kind: string,
  schema: z.ZodMiniType<Item>,
  format: number,
  item: unknown,
): z.core.util.SafeParseResult<Item> => schema.safeParse(migrate(kind, format, item));

/** Is an item refused for a name that only a later release knows, such as a game's or a preset's? */
export const namesTheUnknown = ({ issues }: z.core.$ZodError): boolean =>
  issues.some(({ code }) => code === "invalid_value" || code === "invalid_union");
