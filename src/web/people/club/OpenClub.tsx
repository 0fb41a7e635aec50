import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import type { Person } from "../../../protocol/messages.js";
import { paths } from "../../base/paths.js";
import { choosePlace } from "../../base/storage/places.js";
import { Page } from "../../base/ui/Page.js";
import { TitleField } from "../contest/terms.js";
import { NameForm } from "../online/TextForm.js";
import { Trouble } from "../online/Trouble.js";
import { useRequest } from "../online/useRequest.js";
import { detailsOf } from "./useClub.js";

const UNTITLED = t`Our club`;

export function OpenClub(): ReactNode {
  const { ask, ...trouble } = useRequest();
  const [title, setTitle] = useState("");
  const open = async (person: Person): Promise<void> => {
    const answer = await ask("openClub", { ...person, title: title.trim() || UNTITLED });
    if (!answer.ok) return;
    choosePlace({ venue: "club", code: answer.club, token: answer.token }, { state: "held", ...detailsOf(answer) });
    navigate(paths.club(answer.club), { replace: true });
  };
  return (
    <Page title={t`Start a club`}>
      <Trouble of={trouble} />
      <p className="soft">{t`One lasting link for your family, friends or card club. Every game that you play there counts for a season.`}</p>
      <TitleField value={title} onChange={setTitle} placeholder={UNTITLED} />
      <NameForm action={t`Open the club`} onSubmit={open} />
    </Page>
  );
}
