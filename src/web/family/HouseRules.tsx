import type { ReactNode } from "react";
import { formatScore } from "../../cards/words.js";
import {
  HOUSE_RULES,
  type HouseRule,
  openRules,
  PRESET_NAMES,
  type PresetName,
  type Rules,
} from "../../family/rules.js";
import { BONUS, PENALTY } from "../../family/score.js";
import { useSettings } from "../storage/settings.js";
import { Choice, named, Toggle } from "../ui/fields.js";
import { type Change, changed } from "./changes.js";

const NOTES: Readonly<Record<PresetName, string>> = {
  four: "Four cards that stay face down: a game of memory.",
  six: "Two rows of three: the game that most families know.",
  eight: "Two rows of four, with two decks.",
  nine: "Three rows of three: a column takes three to match.",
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
        label="Cards"
        options={named(PRESET_NAMES)}
        value={rules.preset}
        onChange={(preset) => change({ preset })}
        note={NOTES[rules.preset]}
      />
      <fieldset>
        <legend className="label">House rules</legend>
        {toggle("twos", -2, 2, "Twos count −2")}
        {toggle("cancel", true, false, "A matched column scores 0")}
        {toggle("bonus", true, false, "Bonus", `Columns of the same rank score ${formatScore(BONUS)} each.`)}
        {toggle("lastTurn", true, false, "Last turns", "Once one is out, the rest play once more.")}
        {toggle("penalty", true, false, "Penalty", `Going out costs ${PENALTY} if another scores lower.`)}
      </fieldset>
      <Choice
        label="Jokers"
        options={HOUSE_RULES.jokers.map((value) => ({
          value,
          name: value === null ? "None" : `Count ${formatScore(value)}`,
        }))}
        value={rules.jokers}
        onChange={(jokers) => change({ jokers })}
      />
      {open.includes("flip") && (
        <Choice
          label="Turn up a card after a discard"
          options={named(HOUSE_RULES.flip)}
          value={rules.flip}
          onChange={(flip) => change({ flip })}
        />
      )}
    </>
  );
}
