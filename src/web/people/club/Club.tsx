import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { navigate } from "wouter/use-hash-location";
import { parseCode } from "../../../protocol/code.js";
import { LanguagePicker } from "../../base/language/LanguagePicker.js";
import { paths } from "../../base/paths.js";
import { DialogBanner } from "../../base/ui/Dialog.js";
import { Page, Problem } from "../../base/ui/Page.js";
import { OpenContest } from "../contest/OpenContest.js";
import { useEveningTable } from "../online/membership.js";
import { type Losses, LossNews } from "../online/OwnPlace.js";
import { NeedsServer, Waiting } from "../online/Server.js";
import { NameForm } from "../online/TextForm.js";
import { KeptOut, Trouble } from "../online/Trouble.js";
import { hasArrived } from "../online/usePlace.js";
import { ClubFront } from "./ClubFront.js";
import { EnterPad } from "./EnterPad.js";
import { EveningPage } from "./EveningPage.js";
import { EveningScreen } from "./EveningScreen.js";
import { Members } from "./Members.js";
import { OpenClub } from "./OpenClub.js";
import { Organise } from "./Organise.js";
import { Season } from "./Season.js";
import { type ClubProps, type ClubState, isMember, useClub } from "./useClub.js";
import "./club.css";

interface Props {
  /** With none, a club is to be opened. */
  readonly code?: string;
  readonly part?: string;
  /** The key to a membership or to a big screen, or a score pad's id. */
  readonly detail?: string;
}

const REMOVED = t`An organiser has removed you from this club.`;
const LOSSES: Losses = {
  removed: REMOVED,
  handed: REMOVED,
  moved: t`Your membership has moved to another device. If that was not you, tell an organiser.`,
  unknown: t`This device is no longer a member of this club.`,
};

/** The server sends nothing to someone outside a club, so a removed member's page asks this often whether they are back. */
const KNOCK_GAP = 5000;

export default function Club({ code, part, detail }: Props): ReactNode {
  const parsed = code === undefined ? undefined : parseCode(code);
  if (parsed && !parsed.ok) return <Problem>{parsed.message}</Problem>;
  const club = parsed?.value;
  return (
    <NeedsServer>
      {club === undefined ? (
        <OpenClub />
      ) : part === "screen" && detail ? (
        <EveningScreen code={club} token={detail} />
      ) : part === "contest" ? (
        <OpenContest club={club} />
      ) : (
        <InClub key={club} code={club} part={part} detail={detail} />
      )}
    </NeedsServer>
  );
}

function InClub({ code, part, detail }: Props & { readonly code: string }): ReactNode {
  const state = useClub(code, part === "member" ? detail : undefined);
  useEveningTable(state.membership);
  if (state.problem) return <KeptOut code={code} problem={state.problem} />;
  if (!hasArrived(state)) return <Waiting>{state.complaint}</Waiting>;
  return (
    <DialogBanner value={<Trouble of={state} />}>
      <LossNews at={state} words={LOSSES} />
      {isMember(state) ? <Part club={state} part={part} detail={detail} /> : <Door state={state} />}
    </DialogBanner>
  );
}

function Part({ club, part, detail }: ClubProps & Props): ReactNode {
  if (part === "check-in") return <CheckIn club={club} />;
  if (part === "evening") return <EveningPage club={club} />;
  if (part === "season") return <Season club={club} />;
  if (part === "members") return <Members club={club} />;
  if (part === "organise") return <Organise club={club} />;
  if (part === "pad") return <EnterPad club={club} chosen={detail} />;
  return <ClubFront club={club} />;
}

/** All that someone who is not a member sees. */
function Door({ state }: { readonly state: ClubState }): ReactNode {
  const { door, place, enter, knock } = state;
  const removed = place?.state === "removed";
  useEffect(() => {
    if (!removed) return;
    const timer = setInterval(() => document.hidden || knock(), KNOCK_GAP);
    return () => clearInterval(timer);
  }, [removed, knock]);
  return (
    <Page title={door.title}>
      <Trouble of={state} />
      {removed ? (
        <p className="panel">{t`Ask an organiser to bring you back.`}</p>
      ) : door.open ? (
        <>
          <p>{t`Join this club to play at its tables and take part in its season. You need no account.`}</p>
          <NameForm action={t`Join the club`} onSubmit={enter} />
        </>
      ) : (
        <p className="panel">{t`This club is not taking new members.`}</p>
      )}
      <p className="soft small">{t`Were you a member on another phone? Ask an organiser for a link back to your record.`}</p>
      <LanguagePicker />
    </Page>
  );
}

/** Where an evening's QR code leads. */
function CheckIn({ club }: ClubProps): ReactNode {
  const checkIn = useEffectEvent(async () => {
    const { evening } = club.membership.page;
    if (evening && !evening.ended) await club.ask("checkIn", {});
    // A round may have begun meanwhile, and taken this page to its table.
    if (location.hash.endsWith("check-in"))
      navigate(paths.club(club.code, evening ? "evening" : undefined), { replace: true });
  });
  useEffect(() => void checkIn(), []);
  return <Waiting />;
}
