import * as z from "zod/mini";
import { create } from "zustand";
import { HOUSE_RULES, type HouseRule, type HouseRules } from "../../../family/rules.js";
import { type AnyGame, type AnyRules, GAMES } from "../../../games.js";
import { DEFAULT_RULES as GOLF, RULES as GOLF_RULES } from "../../../golf/presets.js";
import { COMPUTER_NAMES } from "../../../match/seats.js";
import { FACES } from "../../../protocol/limits.js";
import { collection } from "./collection.js";
import { isPlayable, name, type Player, players, sound } from "./formats.js";
import { isSame } from "./versions.js";

const THEMES = ["system", "light", "dark"] as const;

/** What every wait and animation is multiplied by, at each speed. */
const PACES = { relaxed: 1.6, normal: 1, quick: 0.5, instant: 0 } as const;
const SPEEDS = Object.keys(PACES) as (keyof typeof PACES)[];

const setting = z._default;
const on = setting(z.boolean(), true);
const off = setting(z.boolean(), false);

/** The choices for a new match. */
export interface Setup {
  readonly rules: AnyRules;
  readonly holes: number;
  readonly players: Player[];
}

/** A new player meets three casual computers. */
function setup(game: AnyGame): z.ZodMiniDefault<z.ZodMiniType<Setup>> {
  const computers = COMPUTER_NAMES.slice(0, 3).map((name): Player => ({ name, level: "casual" }));
  return setting(
    z
      .object({ rules: z.custom<AnyRules>(), holes: z.int(), players })
      .check(sound((setup) => isPlayable(game.name, setup), "it cannot be played")),
    { rules: game.defaultRules, holes: game.holes.usual, players: [{ name: "", level: null }, ...computers] },
  );
}

const areHouseRules = (chosen: unknown): boolean =>
  chosen instanceof Object &&
  Object.entries(chosen).every(
    ([name, choice]) =>
      Object.hasOwn(HOUSE_RULES, name) && HOUSE_RULES[name as HouseRule].some((one) => one === choice),
  );

/** Each setting has a default and is stored by itself, so a new one needs no migration. */
export const Settings = z.object({
  theme: setting(z.enum(THEMES), "system"),
  felt: setting(z.enum(["green", "blue", "wine", "slate"]), "green"),
  back: setting(z.enum(["lattice", "argyle", "dimples", "waves"]), "lattice"),
  fourColours: off,
  leftHanded: off,
  largeCards: off,
  /** In a game of memory, the cards that a player has seen are shown. */
  remember: off,
  speed: setting(z.enum(SPEEDS), "normal"),
  sound: on,
  keys: on,
  winnableOnly: off,
  signal: off,
  unseen: off,
  /** Whether the cards that can be played are ringed. */
  rings: on,
  /** Whether hints play for the chance to win, and not for the lowest score. */
  playToWin: off,
  golfRules: setting(z.enum(GOLF_RULES), GOLF),
  hangten: setup(GAMES.hangten),
  family: setup(GAMES.family),
  /** Family Golf's house rules as they were chosen, kept for when a preset allows them again. */
  houseRules: setting(z.custom<Partial<HouseRules>>(areHouseRules), {}),
  /** The name and face used at online tables. */
  name: setting(name, ""),
  face: setting(z.nullable(z.int().check(z.gte(0), z.lt(FACES))), null),
  /** Whether other players' phrases are hidden. */
  muted: off,
  /** How an online turn is signalled, besides sound. */
  vibrate: on,
  notify: off,
  /** Whether each game's guided hole has been offered. */
  taught: z.prefault(z.object({ golf: off, hangten: off, family: off }), {}),
  /** Which advice on keeping games has been read. Another browser may need other advice. */
  adviceRead: setting(z.string(), ""),
});
export type Settings = z.infer<typeof Settings>;

export const DEFAULT_SETTINGS: Settings = Settings.parse({});

/** The schema of an object with just this setting. */
export const schemaOfSetting = (name: string): z.ZodMiniType<Partial<Settings>> | undefined =>
  Object.hasOwn(Settings.shape, name) ? z.object({ [name]: Settings.shape[name as keyof Settings] }) : undefined;

/** The later choice holds, but a guide that either device has offered stays offered. */
const resolve = (earlier: Partial<Settings>, later: Partial<Settings>): Partial<Settings> =>
  later.taught
    ? {
        taught: { ...later.taught, ...Object.fromEntries(Object.entries(earlier.taught ?? {}).filter(([, is]) => is)) },
      }
    : later;

const show = (): void => useSettings.setState(current());

/** The settings that have ever been changed, with their versions. One that is put back to its default is among them. */
export const storedSettings = collection({
  name: "settings",
  schemaOf: schemaOfSetting,
  resolve,
  claimsOldValues: true,
  onOtherTab: show,
  onReceived: show,
});

const current = (): Settings =>
  Object.assign({}, DEFAULT_SETTINGS, ...[...storedSettings.items.values()].map(({ value }) => value));

export const useSettings = create(current);

useSettings.subscribe((settings) => {
  const before: Record<string, unknown> = current();
  for (const [name, value] of Object.entries(settings)) {
    if (!isSame(value, before[name])) storedSettings.change(name, { [name]: value }, Date.now());
  }
});

export const pace = (): number => PACES[useSettings.getState().speed];

/** Whether to guide this game's next hole: only if none has been offered before. */
export function offerGuide(game: keyof Settings["taught"]): boolean {
  const { taught } = useSettings.getState();
  useSettings.setState({ taught: { ...taught, [game]: true } });
  return !taught[game];
}
