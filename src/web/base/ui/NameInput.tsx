import { type ComponentProps, type ReactNode, useState } from "react";
import { typedName } from "../../../protocol/name.js";

interface Props extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  readonly value: string;
  /** Gets a name that `parseName` accepts, or "". */
  readonly onChange: (name: string) => void;
}

/** The field for any person's name. It takes only what a name may have, so it never has to refuse one. */
export function NameInput({ value, onChange, ...input }: Props): ReactNode {
  // While it has the focus, the field can hold more than the name: a last space, or a word that is being composed.
  // The text is in an object, so that a key which is refused still draws the field again.
  const [draft, setDraft] = useState<{ readonly text: string }>();
  const type = (typed: string, composing: boolean): void => {
    const name = typedName(typed);
    // A change to the text would break off a Japanese or Korean keyboard's word.
    setDraft({ text: composing ? typed : name });
    onChange(name.trimEnd());
  };
  return (
    <input
      className="input"
      dir="auto"
      {...input}
      value={draft && typedName(draft.text).trimEnd() === value ? draft.text : value}
      onInput={(event) => type(event.currentTarget.value, event.nativeEvent.isComposing)}
      onCompositionEnd={(event) => type(event.currentTarget.value, false)}
      onBlur={() => setDraft(undefined)}
    />
  );
}
