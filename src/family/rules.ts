import { parseChoice } from "../cards/choice.js";
import { accept, type Result, refuse } from "../cards/result.js";
import { sentence } from "../cards/sentence.js";
import { asText, oneOf, quote } from "../cards/words.js";

/** Each house rule's choices, the usual one first. */
export const HOUSE_RULES = {
  /** Each deck gains two jokers of this value. */
  jokers: [null, -2, -5],
  /** What a two counts. */
  twos: [-2, 2],
  /** A matched column scores 0. */
  cancel: [true, false],
  /** Matched columns of the same rank score −5 each. */
  bonus: [false, true],
  /** After a discard, a face-down card is turned up. */
  flip: ["never", "may", "must"],
  /** Once a player is out, the others have one more turn. */
  lastTurn: [true, false],
  /** The player who went out adds 10 if another's layout scores lower. */
  penalty: [false, true],
} as const;

export type HouseRule = keyof typeof HOUSE_RULES;
export type HouseRules = { readonly [Name in HouseRule]: (typeof HOUSE_RULES)[Name][number] };

export const PRESET_NAMES = ["four", "six", "eight", "nine"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** The rules in full. */
export interface Rules extends HouseRules {
  readonly preset: PresetName;
}

/** A preset's name, or a preset and the house rules that differ from its own. */
export type RulesChoice = PresetName | (Pick<Rules, "preset"> & Partial<HouseRules>);

export interface Preset {
  readonly name: string;
  readonly rows: number;
  readonly columns: number;
  /** How many cards each player turns up to open a hole. */
  readonly opening: number;
  /** Cards stay face down: a player looks at their bottom row, and knocks to go out. */
  readonly memory: boolean;
  /** With this many players or more, two decks are shuffled together. */
  readonly twoDecksFrom: number | null;
  readonly rules: Rules;
}

const USUAL: HouseRules = {
  jokers: null,
  twos: -2,
  cancel: true,
  bonus: false,
  flip: "never",
  lastTurn: true,
  penalty: false,
};

export const PRESETS: Readonly<Record<PresetName, Preset>> = {
  four: {
    name: /*i18n*/ "Four-card",
    rows: 2,
    columns: 2,
    opening: 0,
    memory: true,
    twoDecksFrom: null,
    rules: { preset: "four", ...USUAL, twos: 2, cancel: false },
  },
  six: {
    name: /*i18n*/ "Six-card",
    rows: 2,
    columns: 3,
    opening: 2,
    memory: false,
    twoDecksFrom: 5,
    rules: { preset: "six", ...USUAL },
  },
  eight: {
    name: /*i18n*/ "Eight-card",
    rows: 2,
    columns: 4,
    opening: 2,
    memory: false,
    twoDecksFrom: 2,
    rules: { preset: "eight", ...USUAL, jokers: -5, twos: 2, bonus: true, flip: "must" },
  },
  nine: {
    name: /*i18n*/ "Nine-card",
    rows: 3,
    columns: 3,
    opening: 3,
    memory: false,
    twoDecksFrom: 2,
    rules: { preset: "nine", ...USUAL },
  },
};

export const DEFAULT_RULES: Rules = PRESETS.six.rules;

export const HOUSE_RULE_NAMES = Object.keys(HOUSE_RULES) as readonly HouseRule[];

/** How many cards a layout has. */
export const sizeOf = ({ preset }: Rules): number => PRESETS[preset].rows * PRESETS[preset].columns;

/** The house rules that a table may choose, as its other rules stand. The rest would contradict them. */
export const openRules = ({ preset, cancel }: Rules): HouseRule[] =>
  HOUSE_RULE_NAMES.filter((name) =>
    name === "bonus" ? cancel : !(PRESETS[preset].memory && (name === "flip" || name === "lastTurn")),
  );

/** Sets one of the `openRules`. Without `cancel` there is no `bonus`. */
export function withRule<Name extends HouseRule>(rules: Rules, name: Name, value: HouseRules[Name]): Rules {
  const changed = { ...rules, [name]: value };
  return { ...changed, bonus: changed.bonus && changed.cancel };
}

function contradiction({ preset, cancel, bonus, flip, lastTurn }: Rules): string | undefined {
  const { name, memory } = PRESETS[preset];
  if (bonus && !cancel)
    return "The bonus is for matched columns, so it needs cancel: set bonus to false, or cancel to true.";
  if (memory && flip !== "never") return `${name} turns no card up, so flip must be "never".`;
  if (memory && !lastTurn) return `${name} always has a last turn after the knock, so lastTurn must be true.`;
}

/** Reads a `RulesChoice` from outside, and gives the rules in full. */
export function parseRules(value: unknown): Result<Rules, "unknown-name" | "bad-rules"> {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  const { preset = DEFAULT_RULES.preset, ...asked } = (isObject ? value : { preset: asText(value) }) as Partial<Rules>;
  const name = parseChoice(preset, PRESET_NAMES, sentence("{text} is not a Family Golf preset."));
  if (!name.ok) return name;

  let { rules } = PRESETS[name.value];
  for (const [rule, choice] of Object.entries(asked)) {
    if (!Object.hasOwn(HOUSE_RULES, rule))
      return refuse("bad-rules", `${quote(rule)} is not a house rule. Choose ${oneOf(HOUSE_RULE_NAMES)}.`);
    if (choice === undefined) continue;
    const choices: readonly unknown[] = HOUSE_RULES[rule as HouseRule];
    if (!choices.includes(choice)) {
      const allowed = oneOf(choices.map((one) => JSON.stringify(one)));
      return refuse("bad-rules", `The house rule ${rule} is ${allowed}, not ${quote(asText(choice))}.`);
    }
    rules = { ...rules, [rule]: choice };
  }
  const fault = contradiction(rules);
  return fault ? refuse("bad-rules", fault) : accept(rules);
}
