import { t } from "@lingui/core/macro";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import type { Result } from "../../../cards/result.js";
import { formatCode } from "../../../protocol/code.js";
import type { Person } from "../../../protocol/messages.js";
import { parseName } from "../../../protocol/name.js";
import { newId } from "../../base/storage/ids.js";
import { useSettings } from "../../base/storage/settings.js";
import { Button } from "../../base/ui/Button.js";
import { Complaint } from "../../base/ui/fields.js";
import { NameInput } from "../../base/ui/NameInput.js";
import { faceOf } from "../../matches/play/Face.js";
import { parseDestination } from "./destination.js";
import { OwnFace } from "./OwnFace.js";

interface Props {
  readonly label: string;
  readonly action: string;
  readonly input: (field: { id: string; name: string }) => ReactNode;
  readonly parse: (text: string) => Result<string>;
  readonly primary?: boolean;
  /** Before the field. */
  readonly children?: ReactNode;
  readonly onSubmit: (value: string) => unknown;
}

/** One field and its button. It is sent once at a time. */
export function TextForm({ label, action, input, parse, primary, children, onSubmit }: Props): ReactNode {
  const id = useId();
  const [complaint, setComplaint] = useState<string>();
  const [busy, setBusy] = useState(false);
  const submit = async (event: SubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const parsed = parse(String(new FormData(event.currentTarget).get("text")));
    setComplaint(parsed.ok ? undefined : parsed.message);
    if (!parsed.ok || busy) return;
    setBusy(true);
    await onSubmit(parsed.value);
    setBusy(false);
  };
  return (
    <div className="field">
      <label className="label" htmlFor={id}>
        {label}
      </label>
      <div className="text-form">
        {children}
        <form onSubmit={submit}>
          {input({ id, name: "text" })}
          <Button kind={primary ? "primary" : undefined} submit>
            {action}
          </Button>
        </form>
      </div>
      <Complaint>{complaint}</Complaint>
    </div>
  );
}

/** Asks for a code or a link, and goes there. A code that has been `tried` is left to be corrected. */
export function CodeForm({ tried }: { readonly tried?: string }): ReactNode {
  const input = {
    defaultValue: tried && formatCode(tried),
    autoCapitalize: "characters",
    autoComplete: "off",
    spellCheck: false,
  };
  return (
    <TextForm
      label={t`Code or link`}
      action={t`Join`}
      input={(field) => <input className="input" {...field} {...input} />}
      parse={parseDestination}
      primary
      onSubmit={(path) => navigate(path)}
    />
  );
}

/** Asks for a name in place of the present one. */
export function RenameForm({ name, onSubmit }: Pick<Props, "onSubmit"> & { readonly name?: string }): ReactNode {
  const [typed, setTyped] = useState(name ?? "");
  const input: Props["input"] = (field) => (
    <NameInput {...field} autoComplete="nickname" value={typed} onChange={setTyped} />
  );
  return <TextForm label={t`Your name`} action={t`Save`} input={input} parse={parseName} primary onSubmit={onSubmit} />;
}

/** Asks for a name and a face, and remembers them. */
export function NameForm({
  action,
  onSubmit,
}: {
  readonly action: string;
  readonly onSubmit: (person: Person) => unknown;
}): ReactNode {
  const settings = useSettings();
  const [firstFace] = useState(() => faceOf({ name: newId() }));
  const face = settings.face ?? firstFace;
  const [typed, setTyped] = useState(settings.name);
  const remember = (name: string): unknown => {
    useSettings.setState({ name, face });
    return onSubmit({ name, face });
  };
  return (
    <TextForm
      label={t`Your name`}
      action={action}
      input={(field) => <NameInput {...field} autoComplete="nickname" value={typed} onChange={setTyped} />}
      parse={parseName}
      primary
      onSubmit={remember}
    >
      <OwnFace name="" face={face} />
    </TextForm>
  );
}
