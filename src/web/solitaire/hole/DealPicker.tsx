import { t } from "@lingui/core/macro";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { parseDealNumber } from "../../../golf/deal.js";
import { RULES, type Rules } from "../../../golf/presets.js";
import { paths } from "../../base/paths.js";
import { useSettings } from "../../base/storage/settings.js";
import { Button } from "../../base/ui/Button.js";
import { plainDigits } from "../../base/ui/digits.js";
import { Choice, Complaint } from "../../base/ui/fields.js";
import { dealAnother } from "./game.js";
import { presetNote } from "./words.js";

const SHORT_NAMES: Readonly<Record<Rules, string>> = {
  golf: t`Golf`,
  easy: t({ message: "Easy", context: "short for Easy Golf" }),
  open: t({ message: "Open", context: "short for Open Golf" }),
  strict: t({ message: "Strict", context: "short for Strict Golf" }),
};
const OPTIONS = RULES.map((value) => ({ value, name: SHORT_NAMES[value] }));

/** Chooses the preset of the next deal, and its number if one is typed. */
export function DealPicker({
  current,
  onPicked,
}: {
  readonly current: Rules;
  readonly onPicked: () => void;
}): ReactNode {
  const [rules, setRules] = useState(current);
  const [number, setNumber] = useState("");
  const [complaint, setComplaint] = useState<string>();
  const field = useId();

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const deal = number.trim() ? parseDealNumber(plainDigits(number)) : undefined;
    if (deal && !deal.ok) {
      setComplaint(deal.message);
      return;
    }
    useSettings.setState({ golfRules: rules });
    onPicked();
    if (deal) navigate(paths.deal({ rules, deal: String(deal.value) }));
    else void dealAnother(rules);
  };

  return (
    <form className="stack" onSubmit={submit}>
      <Choice label={t`Variant`} options={OPTIONS} value={rules} onChange={setRules} note={presetNote(rules)} />
      <div className="field">
        <label className="label" htmlFor={field}>{t`Deal number`}</label>
        <div className="inline-form">
          <input
            id={field}
            className="input"
            inputMode="numeric"
            placeholder={t`Any deal`}
            value={number}
            onChange={(event) => setNumber(event.target.value)}
          />
          <Button kind="primary" submit>
            {t({ message: "Deal", context: "verb" })}
          </Button>
        </div>
        <Complaint>{complaint}</Complaint>
      </div>
    </form>
  );
}
