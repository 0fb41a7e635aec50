import { t } from "@lingui/core/macro";
import { LogIn } from "lucide-react";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { PRESETS, RULES, type Rules } from "../../golf/presets.js";
import { ROUND_HOLES } from "../../golf/round.js";
import type { Standings } from "../../protocol/contest.js";
import { MAX_CONTEST_HOLES, MAX_ENTRANTS } from "../../protocol/limits.js";
import type { Person } from "../../protocol/messages.js";
import { nameOfPreset } from "../language/names.js";
import { GoBack } from "../online/GoBack.js";
import { NameForm } from "../online/TextForm.js";
import { Trouble } from "../online/Trouble.js";
import { useErrand } from "../online/useErrand.js";
import { paths } from "../paths.js";
import { choosePlace } from "../storage/places.js";
import { useSettings } from "../storage/settings.js";
import { Button } from "../ui/Button.js";
import { Complaint, Select, Toggle } from "../ui/fields.js";
import { Page } from "../ui/Page.js";
import { ClosingField, closingAfter, parseTerms, TitleField, WEEK } from "./terms.js";
import { detailsOf } from "./useContest.js";

const HOLES = Array.from({ length: MAX_CONTEST_HOLES }, (_, i) => ({ value: i + 1, name: String(i + 1) }));
const PRESET_OPTIONS = RULES.map((value) => ({ value, name: nameOfPreset(PRESETS[value]) }));

/** The organiser's form. It starts from the settings of a contest `like` it, if one is given. */
export function OpenContest({ like }: { readonly like?: Standings }): ReactNode {
  const { ask, ...trouble } = useErrand();
  const [title, setTitle] = useState(like?.title ?? "");
  const [rules, setRules] = useState<Rules>(like?.rules ?? useSettings.getState().golfRules);
  const [holes, setHoles] = useState(like?.holes ?? ROUND_HOLES);
  const [closing, setClosing] = useState(() => closingAfter(like ? like.due - like.opened : WEEK));
  const [plays, setPlays] = useState(like?.entrants.some(({ id }) => id === like.organiser) ?? true);
  const [complaint, setComplaint] = useState<string>();

  const open = async (person: Person): Promise<void> => {
    const terms = parseTerms(title, closing);
    setComplaint(terms.ok ? undefined : terms.message);
    if (!terms.ok) return;
    const answer = await ask("openContest", { ...person, ...terms.value, rules, holes, plays });
    if (!answer.ok) return;
    const { contest: code, token, standings, id } = answer;
    choosePlace({ venue: "contest", code, token }, { state: "held", name: person.name, ...detailsOf(standings, id) });
    navigate(paths.contest(code), { replace: true });
  };

  return (
    <Page title={t`Hold a contest`}>
      <Trouble of={trouble} />
      <p className="soft">
        {t`Up to ${{ most: MAX_ENTRANTS }} people play the same holes of Golf Solitaire, when they like. The server deals, and there is no undo and no hint.`}
      </p>
      <TitleField value={title} onChange={setTitle} />
      <div className="pair">
        <div className="field">
          <span className="label" aria-hidden>{t`Variant`}</span>
          <Select label={t`Variant`} options={PRESET_OPTIONS} value={rules} onChange={setRules} />
        </div>
        <div className="field">
          <span className="label" aria-hidden>{t`Holes`}</span>
          <Select label={t`Holes`} options={HOLES} value={holes} onChange={setHoles} />
        </div>
      </div>
      <ClosingField value={closing} onChange={setClosing} />
      <Toggle label={t`I am playing too`} on={plays} onChange={setPlays} />
      <NameForm action={t`Open the contest`} onSubmit={open} />
      <Complaint>{complaint}</Complaint>
      {!like && (
        <div className="ruled menu">
          <Button icon={LogIn} to={paths.join}>{t`Join with a code or link`}</Button>
        </div>
      )}
      {!like && <GoBack only="contest" />}
    </Page>
  );
}
