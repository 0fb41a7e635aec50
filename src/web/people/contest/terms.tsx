import { t } from "@lingui/core/macro";
import { type ComponentProps, type ReactNode, useId } from "react";
import { accept, type Result, refuse } from "../../../cards/result.js";
import { PRESETS, RULES, type Rules } from "../../../golf/presets.js";
import { MAX_CONTEST_HOLES } from "../../../protocol/limits.js";
import { parseTitle } from "../../../protocol/name.js";
import { nameOfPreset } from "../../base/language/names.js";
import { Choice, Select } from "../../base/ui/fields.js";
import "./contest.css";

const UNTITLED = t`Golf contest`;
const HOUR = 3_600_000;
export const WEEK = 7 * 24 * HOUR;
const LENGTHS = [
  { value: 3 * HOUR, name: t`3 hours` },
  { value: 24 * HOUR, name: t`A day` },
  { value: WEEK, name: t`A week` },
  { value: null, name: t`Until…` },
];

/** How long a contest is to be open: for a length of time, or with none, until a time as a `datetime-local` field has it. */
export interface Closing {
  readonly lasts: number | null;
  readonly until: string;
}

export const closingAt = (time: number): Closing => ({
  lasts: null,
  until: new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16),
});

export const closingAfter = (length: number): Closing => ({
  ...closingAt(Date.now() + length),
  lasts: LENGTHS.find(({ value }) => value && Math.abs(value - length) < HOUR / 4)?.value ?? null,
});

/** A length is sent as it is, so that the server counts it on its own clock. */
export function parseTerms(
  typed: string,
  closing?: Closing,
): Result<{ title: string; lasts?: number; closes?: number }> {
  const parsed = parseTitle(typed.trim() || UNTITLED);
  if (!parsed.ok) return parsed;
  const title = parsed.value;
  if (!closing) return accept({ title });
  if (closing.lasts !== null) return accept({ title, lasts: closing.lasts });
  const closes = new Date(closing.until).getTime();
  return closes > Date.now()
    ? accept({ title, closes })
    : refuse("bad-request", t`Choose a closing time in the future.`);
}

interface Props<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function TitleField({
  value,
  onChange,
  placeholder = UNTITLED,
}: Props<string> & { readonly placeholder?: string }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label className="label" htmlFor={id}>{t`Title`}</label>
      <input
        id={id}
        className="input"
        placeholder={placeholder}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}

export function LabelledSelect<Value>(props: ComponentProps<typeof Select<Value>>): ReactNode {
  return (
    <div className="field">
      <span className="label" aria-hidden>
        {props.label}
      </span>
      <Select {...props} />
    </div>
  );
}

const HOLES = Array.from({ length: MAX_CONTEST_HOLES }, (_, i) => ({ value: i + 1, name: String(i + 1) }));
const VARIANTS = RULES.map((value) => ({ value, name: nameOfPreset(PRESETS[value]) }));

export function CourseFields({ value: { rules, holes }, onChange }: Props<{ rules: Rules; holes: number }>): ReactNode {
  return (
    <div className="pair">
      <LabelledSelect
        label={t`Variant`}
        options={VARIANTS}
        value={rules}
        onChange={(rules) => onChange({ rules, holes })}
      />
      <LabelledSelect label={t`Holes`} options={HOLES} value={holes} onChange={(holes) => onChange({ rules, holes })} />
    </div>
  );
}

export function ClosingField({ value, onChange }: Props<Closing>): ReactNode {
  return (
    <>
      <Choice
        label={t`Open for`}
        options={LENGTHS}
        value={value.lasts}
        onChange={(lasts) => onChange({ ...value, lasts })}
        note={value.lasts === null ? undefined : t`The time counts from now. You can change it later.`}
      />
      {value.lasts === null && (
        <input
          className="input"
          type="datetime-local"
          aria-label={t`Closing time`}
          value={value.until}
          onChange={(event) => onChange({ ...value, until: event.target.value })}
        />
      )}
    </>
  );
}
