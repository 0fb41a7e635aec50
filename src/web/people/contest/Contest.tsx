import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { parseCode } from "../../../protocol/code.js";
import { DialogBanner } from "../../base/ui/Dialog.js";
import { Problem } from "../../base/ui/Page.js";
import { useEveningTable } from "../online/membership.js";
import { type Losses, LossNews } from "../online/OwnPlace.js";
import { NeedsServer, Waiting } from "../online/Server.js";
import { KeptOut, Trouble } from "../online/Trouble.js";
import { hasArrived } from "../online/usePlace.js";
import { BigScreen } from "./BigScreen.js";
import { ContestHole } from "./ContestHole.js";
import { ContestPage } from "./ContestPage.js";
import { OpenContest } from "./OpenContest.js";
import { type Contest as Followed, isPlaying, useContest } from "./useContest.js";
import "./contest.css";

interface Props {
  /** With none, a contest is to be opened. */
  readonly code?: string;
  readonly part?: string;
  /** The key to an entry on another device. */
  readonly token?: string;
}

const REMOVED = t`The organiser has removed you from this contest.`;
const LOSSES: Losses = {
  removed: REMOVED,
  handed: REMOVED,
  moved: t`Your entry has moved to another device. Here you can only watch.`,
  unknown: t`This device no longer has an entry in this contest.`,
};

export default function Contest({ code, ...rest }: Props): ReactNode {
  const parsed = code === undefined ? undefined : parseCode(code);
  if (parsed && !parsed.ok) return <Problem>{parsed.message}</Problem>;
  return (
    <NeedsServer>
      {parsed ? <InContest key={parsed.value} code={parsed.value} {...rest} /> : <OpenContest />}
    </NeedsServer>
  );
}

function InContest({ code, part, token }: Props & { readonly code: string }): ReactNode {
  const contest = useContest(code, token);
  useEveningTable(part === "screen" ? undefined : contest.membership);
  if (contest.problem) return <KeptOut code={code} problem={contest.problem} />;
  if (!hasArrived(contest)) return <Waiting>{contest.complaint}</Waiting>;
  return (
    <DialogBanner value={<Trouble of={contest} />}>
      <LossNews at={contest} words={LOSSES} />
      <Part contest={contest} part={part} />
    </DialogBanner>
  );
}

function Part({ contest, part }: { readonly contest: Followed; readonly part?: string }): ReactNode {
  if (part === "screen") return <BigScreen contest={contest} />;
  if (part === "next") return <OpenContest like={contest.standings} club={contest.membership?.club} />;
  if (part === "play" && contest.entrant && isPlaying(contest))
    return <ContestHole contest={contest} entrant={contest.entrant} />;
  return <ContestPage contest={contest} />;
}
