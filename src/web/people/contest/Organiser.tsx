import { plural, t } from "@lingui/core/macro";
import { CalendarClock, Download, Lock, Repeat } from "lucide-react";
import { type ReactNode, useState } from "react";
import { paths } from "../../base/paths.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { download } from "../../base/ui/download.js";
import { Complaint, Toggle } from "../../base/ui/fields.js";
import { resultsCsv } from "./csv.js";
import { type Closing, ClosingField, closingAt, parseTerms, TitleField } from "./terms.js";
import { type Contest, isPlaying, isRefereed } from "./useContest.js";

interface Props {
  readonly contest: Contest;
}

/** The organiser's powers, but for removal, which is on the leaderboard. */
export function Organiser({ contest }: Props): ReactNode {
  const { code, standings, entrant, organise } = contest;
  const { closed, entriesOpen, entrants, holes } = standings;
  const decides = !closed && !isRefereed(contest);
  const [dialog, setDialog] = useState<"terms" | "close">();
  const dismiss = (): void => setDialog(undefined);
  const unfinished = entrants.filter(({ scores }) => scores.length < holes).length;
  const close = async (): Promise<void> => {
    if (await organise("closeContest", {})) dismiss();
  };
  return (
    <section className="field">
      <h2 className="label">{t`You are the organiser`}</h2>
      {decides && (
        <div>
          <Toggle
            label={t`Take new entries`}
            on={entriesOpen}
            onChange={(open) => organise("allowEntries", { open })}
          />
          {entrant?.id === standings.organiser && (
            <Toggle
              label={t`I am playing too`}
              on={isPlaying(contest)}
              onChange={(plays) => organise("configureContest", { plays })}
            />
          )}
        </div>
      )}
      <div className="menu">
        {!closed && (
          <Button icon={CalendarClock} onClick={() => setDialog("terms")}>{t`Change the title or closing time`}</Button>
        )}
        <Button
          icon={Download}
          onClick={() =>
            download(new Blob([resultsCsv(standings)], { type: "text/csv" }), `underpar-contest-${code}.csv`)
          }
        >{t`Download the results`}</Button>
        <Button icon={Repeat} to={paths.contest(code, "next")}>{t`Open the next contest`}</Button>
        {decides && <Button icon={Lock} onClick={() => setDialog("close")}>{t`Close the contest now`}</Button>}
      </div>
      {dialog === "terms" && <ChangeTerms contest={contest} onClose={dismiss} />}
      {dialog === "close" && (
        <Dialog title={t`Close the contest?`} onClose={dismiss}>
          <p>
            {t`Nobody can play any more holes, and you cannot open it again.`}
            {unfinished > 0 &&
              ` ${plural(unfinished, { one: "# player has not finished, and will rank below those who have.", other: "# players have not finished, and will rank below those who have." })}`}
          </p>
          <div className="actions">
            <Button kind="primary" onClick={dismiss}>{t`Keep it open`}</Button>
            <Button onClick={close}>{t`Close the contest`}</Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

function ChangeTerms({ contest, onClose }: Props & { readonly onClose: () => void }): ReactNode {
  const { standings, organise } = contest;
  const [title, setTitle] = useState(standings.title);
  /** Sent only if it is changed, since its field has no seconds. */
  const [closing, setClosing] = useState<Closing>();
  const [complaint, setComplaint] = useState<string>();
  const save = async (): Promise<void> => {
    const terms = parseTerms(title, closing);
    setComplaint(terms.ok ? undefined : terms.message);
    if (terms.ok && (await organise("configureContest", terms.value))) onClose();
  };
  return (
    <Dialog title={t`Change the contest`} onClose={onClose}>
      <TitleField value={title} onChange={setTitle} />
      <ClosingField value={closing ?? closingAt(standings.closes)} onChange={setClosing} />
      <Complaint>{complaint}</Complaint>
      <div className="actions">
        <Button kind="primary" onClick={save}>{t`Save`}</Button>
      </div>
    </Dialog>
  );
}
