import type { ReactNode } from "react";
import { MAX_HOLES } from "../../hangten/match.js";
import { RULES, type Rules } from "../../hangten/presets.js";
import { presetNote } from "../hangten/words.js";
import { Choice, named } from "../ui/fields.js";

const HOLES = named(Array.from({ length: MAX_HOLES }, (_, i) => i + 1));

interface Options {
  readonly rules: Rules;
  readonly holes: number;
}

export function MatchOptions({
  rules,
  holes,
  onChange,
}: Options & { readonly onChange: (change: Partial<Options>) => void }): ReactNode {
  return (
    <>
      <Choice
        label="Preset"
        options={named(RULES)}
        value={rules}
        onChange={(rules) => onChange({ rules })}
        note={presetNote(rules)}
      />
      <Choice label="Holes" options={HOLES} value={holes} onChange={(holes) => onChange({ holes })} />
    </>
  );
}
