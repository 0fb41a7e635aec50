import { DEFAULT_RULES as GOLF } from "../../golf/presets.js";
import { DEFAULT_LEVEL } from "../../hangten/bots/levels.js";
import { COMPUTER_NAMES } from "../../hangten/bots/names.js";
import { MAX_HOLES, MIN_PLAYERS } from "../../hangten/match.js";
import { DEFAULT_RULES as HANG_TEN } from "../../hangten/presets.js";
import { Settings } from "./formats.js";
import { saved } from "./saved.js";

/** The name of a person who has given none. */
export const YOU = "You";

const computers = COMPUTER_NAMES.slice(0, MIN_PLAYERS - 1).map((name) => ({ name, level: DEFAULT_LEVEL }));

export const DEFAULT_SETTINGS: Settings = {
  theme: "system",
  fourColours: false,
  leftHanded: false,
  speed: "normal",
  sound: true,
  keys: true,
  winnableOnly: false,
  signal: false,
  unseen: false,
  golfRules: GOLF,
  hangTen: { rules: HANG_TEN, holes: MAX_HOLES, players: [{ name: YOU, level: null }, ...computers] },
  name: "",
  taught: { golf: false, hangTen: false },
};

export const useSettings = saved("settings", Settings, DEFAULT_SETTINGS);

const PACES: Readonly<Record<Settings["speed"], number>> = { relaxed: 1.6, normal: 1, quick: 0.5, instant: 0 };

/** What every wait and animation is multiplied by. */
export const pace = (): number => PACES[useSettings.getState().speed];

/** Whether to guide this game's next hole: only if none has been offered before. */
export function offerGuide(game: keyof Settings["taught"]): boolean {
  const { taught } = useSettings.getState();
  useSettings.setState({ taught: { ...taught, [game]: true } });
  return !taught[game];
}
