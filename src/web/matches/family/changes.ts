// A table's own house rules outlast a preset that has them anyway, or that does not allow them.
import { HOUSE_RULE_NAMES, type HouseRules, openRules, PRESETS, type Rules, withRule } from "../../../family/rules.js";

export type Change = Partial<Rules>;

/** The house rules that players have set away from a preset's own. */
export type Wanted = Partial<HouseRules>;

/** The rules after a change, and the house rules to remember for the next one. */
export function changed(rules: Rules, remembered: Wanted, change: Change): { rules: Rules; wanted: Wanted } {
  const usual = PRESETS[rules.preset].rules;
  const open = openRules(rules);
  const wanted: Wanted = Object.fromEntries(
    HOUSE_RULE_NAMES.flatMap((name) => {
      if (name in change) return change[name] === usual[name] ? [] : [[name, change[name]]];
      if (open.includes(name) && rules[name] !== usual[name]) return [[name, rules[name]]];
      const hidden = !open.includes(name) || remembered[name] === rules[name];
      return hidden && remembered[name] !== undefined ? [[name, remembered[name]]] : [];
    }),
  );
  const next = HOUSE_RULE_NAMES.reduce(
    (next, name) => {
      const value = wanted[name];
      return value !== undefined && openRules(next).includes(name) ? withRule(next, name, value) : next;
    },
    PRESETS[change.preset ?? rules.preset].rules,
  );
  return { rules: next, wanted };
}
