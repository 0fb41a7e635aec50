import { t } from "@lingui/core/macro";
import { Check } from "lucide-react";
import { type ReactNode, useId } from "react";
import { type Settings, useSettings } from "../../base/storage/settings.js";
import { Card, Spot } from "../../base/table/Card.js";
import { optionsOf } from "../../base/ui/fields.js";

const NAMES = {
  felt: optionsOf<Settings["felt"]>({
    green: t`Green table`,
    blue: t`Blue table`,
    wine: t`Red table`,
    slate: t`Grey table`,
  }),
  back: optionsOf<Settings["back"]>({
    lattice: t`Red lines`,
    argyle: t`Blue diamonds`,
    dimples: t`Gold dots`,
    waves: t`Purple waves`,
  }),
};

/** The felt and the card back, each chosen from samples. */
export function Looks(): ReactNode {
  return (
    <div className="looks">
      <Samples setting="felt" label={t`Table colour`}>
        <span className="felt" />
      </Samples>
      <Samples setting="back" label={t`Card back`}>
        <Spot>
          <Card card={null} />
        </Spot>
      </Samples>
    </div>
  );
}

interface SamplesProps {
  readonly setting: keyof typeof NAMES;
  readonly label: string;
  /** What is shown once in each look. */
  readonly children: ReactNode;
}

function Samples({ setting, label, children }: SamplesProps): ReactNode {
  const group = useId();
  const chosen = useSettings((settings) => settings[setting]);
  return (
    <fieldset>
      <legend className="label">{label}</legend>
      <div className="samples">
        {NAMES[setting].map(({ value, name }) => (
          <label key={value} className="sample" title={name} {...{ [`data-${setting}`]: value }}>
            {children}
            {value === chosen && <Check aria-hidden />}
            <input
              type="radio"
              name={group}
              aria-label={name}
              checked={value === chosen}
              onChange={() => useSettings.setState({ [setting]: value })}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
