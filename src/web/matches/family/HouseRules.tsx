import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { formatScore } from "../../../cards/words.js";
import {
  HOUSE_RULES,
  type HouseRule,
  openRules,
  PRESET_NAMES,
  type PresetName,
  type Rules,
} from "../../../family/rules.js";
import { useSettings } from "../../base/storage/settings.js";
import { Fold } from "../../base/ui/Fold.js";
import { Choice, Toggle } from "../../base/ui/fields.js";
import { type Change, changed } from "./changes.js";
import { BONUS_RULE, houseRulesInBrief, PENALTY_RULE } from "./words.js";

const PRESET_WORDS: Readonly<Record<PresetName, { name: string; note: string }>> = {
  four: {
    name: t({ message: "Four", context: "number of cards" }),
    note: t`Four cards that stay face down. You must remember them.`,
  },
  six: {
    name: t({ message: "Six", context: "number of cards" }),
    note: t`Two rows of three. Most families play this game.`,
  },
  eight: {
    name: t({ message: "Eight", context: "number of cards" }),
    note: t`Two rows of four, played with two decks.`,
  },
  nine: {
    name: t({ message: "Nine", context: "number of cards" }),
    note: t`Three rows of three. A column needs three matching cards.`,
  },
};

const FLIP_NAMES: Readonly<Record<Rules["flip"], string>> = {
  never: t({ message: "Never", context: "turn up a card after a discard" }),
  may: t({ message: "If you like", context: "turn up a card after a discard" }),
  must: t({ message: "Always", context: "turn up a card after a discard" }),
};

/** A switch that would contradict the others is not shown. */
export function HouseRules({ rules, onChange }: { readonly rules: Rules; onChange(rules: Rules): void }): ReactNode {
  const open = openRules(rules);
  const change = (to: Change): void => {
    const next = changed(rules, useSettings.getState().houseRules, to);
    useSettings.setState({ houseRules: next.wanted });
    onChange(next.rules);
  };
  const toggle = <Name extends HouseRule>(
    name: Name,
    on: Rules[Name],
    off: Rules[Name],
    label: string,
    note?: string,
  ): ReactNode =>
    open.includes(name) && (
      <Toggle label={label} note={note} on={rules[name] === on} onChange={(to) => change({ [name]: to ? on : off })} />
    );
  return (
    <>
      <Choice
        label={t`Cards for each player`}
        options={PRESET_NAMES.map((value) => ({ value, name: PRESET_WORDS[value].name }))}
        value={rules.preset}
        onChange={(preset) => change({ preset })}
        note={PRESET_WORDS[rules.preset].note}
      />
      <Fold label={t`House rules`} note={houseRulesInBrief(rules)}>
        {toggle("twos", -2, 2, t`Twos count −2`)}
        {toggle("cancel", true, false, t`A matched column scores 0`)}
        {toggle("bonus", true, false, t`Bonus`, BONUS_RULE)}
        {toggle("lastTurn", true, false, t`Last turns`, t`When one player finishes, the others get one more turn.`)}
        {toggle("penalty", true, false, t`Penalty`, PENALTY_RULE)}
        <Choice
          label={t`Jokers`}
          options={HOUSE_RULES.jokers.map((value) => ({
            value,
            name:
              value === null
                ? t({ message: "None", context: "jokers" })
                : t({ message: `Count ${{ score: formatScore(value) }}`, comment: "Jokers count this many points" }),
          }))}
          value={rules.jokers}
          onChange={(jokers) => change({ jokers })}
        />
        {open.includes("flip") && (
          <Choice
            label={t`Turn up a card after a discard`}
            options={HOUSE_RULES.flip.map((value) => ({ value, name: FLIP_NAMES[value] }))}
            value={rules.flip}
            onChange={(flip) => change({ flip })}
          />
        )}
      </Fold>
    </>
  );
}
