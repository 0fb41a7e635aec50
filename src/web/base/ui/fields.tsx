import { type ReactNode, useId } from "react";

export interface Option<Value> {
  readonly value: Value;
  readonly name: string;
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** A sentence on the chosen option. */
  readonly note?: string;
}

/** Options from the name of each value, in order. */
export const optionsOf = <Value extends string>(names: Readonly<Record<Value, string>>): Option<Value>[] =>
  (Object.keys(names) as Value[]).map((value) => ({ value, name: names[value] }));

/** One of a few options, side by side. */
export function Choice<Value>({ label, options, value, onChange, note }: ChoiceProps<Value>): ReactNode {
  const group = useId();
  return (
    <fieldset>
      <legend className="label">{label}</legend>
      <div className="choice">
        {options.map((option) => (
          <label key={option.name}>
            <input type="radio" name={group} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.name}
          </label>
        ))}
      </div>
      {note && <p className="soft small">{note}</p>}
    </fieldset>
  );
}

/** One of several options, in a list that drops down. */
export function Select<Value>({ label, options, value, onChange }: Omit<ChoiceProps<Value>, "note">): ReactNode {
  return (
    <select
      className="input"
      aria-label={label}
      value={options.find((option) => option.value === value)?.name}
      onChange={(event) => onChange(options[event.target.selectedIndex].value)}
    >
      {options.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly note?: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Toggle({ label, note, on, onChange }: ToggleProps): ReactNode {
  return (
    <label className="toggle">
      <span>
        <b>{label}</b> {note && <small className="soft small">{note}</small>}
      </span>
      <input type="checkbox" role="switch" aria-checked={on} checked={on} onChange={() => onChange(!on)} />
    </label>
  );
}

/** What went wrong with a form. It is always there, so that a screen reader hears it change. */
export function Complaint({ children }: { readonly children?: string }): ReactNode {
  return (
    <p role="alert" className={children ? "error" : "unseen"}>
      {children}
    </p>
  );
}
