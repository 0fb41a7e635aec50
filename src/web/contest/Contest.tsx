import type { ReactNode } from "react";
import { parseCode } from "../../protocol/code.js";
import type { Loss } from "../../protocol/table.js";
import { useMoving } from "../online/key.js";
import { NeedsServer, Waiting } from "../online/Server.js";
import { CodeForm } from "../online/TextForm.js";
import { Bulletin, Trouble } from "../online/Trouble.js";
import { paths } from "../paths.js";
import { entries } from "../storage/shelves.js";
import { DialogBanner } from "../ui/Dialog.js";
import { Page, Problem } from "../ui/Page.js";
import { BigScreen } from "./BigScreen.js";
import { ContestHole } from "./ContestHole.js";
import { ContestPage } from "./ContestPage.js";
import { OpenContest } from "./OpenContest.js";
import { type Contest as Followed, isFollowed, useContest } from "./useContest.js";
import "./contest.css";

interface Props {
  /** With none, a contest is to be opened. */
  readonly code?: string;
  readonly part?: string;
  /** The key to an entry on another device. */
  readonly token?: string;
}

const lossOf = (lost: Loss): string =>
  lost === "moved"
    ? "Your entry has moved to another device. Here you only look on."
    : "The organiser has removed you from this contest.";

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
  const contest = useContest(code, useMoving(token, paths.contest(code)));
  const lost = entries.use(() => entries.find(code)?.lost);
  if (contest.problem) {
    return (
      <Page title="No such contest">
        <p role="alert">{contest.problem}</p>
        <CodeForm tried={code} />
      </Page>
    );
  }
  if (!isFollowed(contest)) return <Waiting>{contest.complaint}</Waiting>;
  return (
    <DialogBanner value={<Trouble of={contest} />}>
      {lost && !contest.entrant && (
        <Bulletin onDismiss={() => contest.key.amend({ lost: undefined })}>{lossOf(lost)}</Bulletin>
      )}
      <Part contest={contest} part={part} />
    </DialogBanner>
  );
}

function Part({ contest, part }: { readonly contest: Followed; readonly part?: string }): ReactNode {
  if (part === "screen") return <BigScreen contest={contest} />;
  if (part === "next") return <OpenContest like={contest.standings} />;
  if (part === "play" && contest.entrant) return <ContestHole contest={contest} entrant={contest.entrant} />;
  return <ContestPage contest={contest} />;
}
