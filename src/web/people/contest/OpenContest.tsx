import { t } from "@lingui/core/macro";
import { LogIn } from "lucide-react";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { ROUND_HOLES } from "../../../golf/round.js";
import type { Standings } from "../../../protocol/contest.js";
import { MAX_ENTRANTS } from "../../../protocol/limits.js";
import type { Person } from "../../../protocol/messages.js";
import { paths } from "../../base/paths.js";
import { choosePlace } from "../../base/storage/places.js";
import { useSettings } from "../../base/storage/settings.js";
import { Button } from "../../base/ui/Button.js";
import { Complaint, Toggle } from "../../base/ui/fields.js";
import { Page } from "../../base/ui/Page.js";
import { GoBack } from "../online/GoBack.js";
import { backToClub } from "../online/InClub.js";
import { NameForm } from "../online/TextForm.js";
import { Trouble } from "../online/Trouble.js";
import { useRequest } from "../online/useRequest.js";
import { ClosingField, CourseFields, closingAfter, parseTerms, TitleField, WEEK } from "./terms.js";
import { detailsOf } from "./useContest.js";

interface Props {
  /** The contest whose settings the form starts from. */
  readonly like?: Standings;
  /** The code of the club that it is to count for. */
  readonly club?: string;
}

/** The organiser's form. */
export function OpenContest({ like, club }: Props): ReactNode {
  const { ask, ...trouble } = useRequest(club);
  const [title, setTitle] = useState(like?.title ?? "");
  const [course, setCourse] = useState({
    rules: like?.rules ?? useSettings.getState().golfRules,
    holes: like?.holes ?? ROUND_HOLES,
  });
  const [closing, setClosing] = useState(() => closingAfter(like ? like.due - like.opened : WEEK));
  const [plays, setPlays] = useState(like?.entrants.some(({ id }) => id === like.organiser) ?? true);
  const [complaint, setComplaint] = useState<string>();

  const open = async (person: Person): Promise<void> => {
    const terms = parseTerms(title, closing);
    setComplaint(terms.ok ? undefined : terms.message);
    if (!terms.ok) return;
    const answer = await ask("openContest", { ...person, ...terms.value, ...course, plays, club });
    if (!answer.ok) return;
    const { contest: code, token, standings, id } = answer;
    choosePlace(
      { venue: "contest", code, token },
      { state: "held", name: person.name, club, ...detailsOf(standings, id) },
    );
    navigate(paths.contest(code), { replace: true });
  };

  return (
    <Page title={t`Hold a contest`} back={backToClub(club ? { club } : undefined)}>
      <Trouble of={trouble} />
      <p className="soft">
        {t`Up to ${{ most: MAX_ENTRANTS }} people play the same holes of Golf Solitaire, when they like. The server deals, and there is no undo and no hint.`}
      </p>
      <TitleField value={title} onChange={setTitle} />
      <CourseFields value={course} onChange={setCourse} />
      <ClosingField value={closing} onChange={setClosing} />
      <Toggle label={t`I am playing too`} on={plays} onChange={setPlays} />
      <NameForm action={t`Open the contest`} onSubmit={open} />
      <Complaint>{complaint}</Complaint>
      {!like && !club && (
        <div className="ruled menu">
          <Button icon={LogIn} to={paths.join}>{t`Join with a code or link`}</Button>
        </div>
      )}
      {!like && !club && <GoBack only="contest" />}
    </Page>
  );
}
