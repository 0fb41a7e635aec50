import { plural, t } from "@lingui/core/macro";
import { ChartLine, Download, Link2, Upload } from "lucide-react";
import { type ChangeEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { today } from "../../base/days.js";
import { joinSentences } from "../../base/language/say.js";
import { paths } from "../../base/paths.js";
import { HAS_SERVER } from "../../base/server.js";
import { isReadable } from "../../base/storage/archive.js";
import { exportAll, type Imported, importAll } from "../../base/storage/backup.js";
import { Button } from "../../base/ui/Button.js";
import { download } from "../../base/ui/download.js";
import { Complaint } from "../../base/ui/fields.js";
import { useDevices } from "../../people/devices/link.js";
import { Status } from "../../people/devices/Status.js";
import { SAFARI_ADVICE } from "./Keeping.js";
import "./settings.css";

const WHERE_SAVED = HAS_SERVER
  ? t`Your games are saved only in this browser. Link your devices to have them everywhere, or export them to a file.`
  : t`Your games are saved only in this browser. Export them to keep a copy, or to take them to another device.`;

const newsOf = ({ added, known, unfinished }: Imported): string =>
  joinSentences(
    t`Imported ${plural(added, { one: "# finished game", other: "# finished games" })} and ${plural(unfinished, { one: "# unfinished game", other: "# unfinished games" })}.`,
    known > 0 && plural(known, { one: "# game was already here.", other: "# games were already here." }),
  );

interface Report {
  readonly news?: string;
  readonly complaint?: string;
  readonly added?: boolean;
  /** How far the work has gone, from 0 to 1. */
  readonly progress?: number;
}

export function Backup(): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<Report>({});
  const outcome = useRef<HTMLDivElement>(null);
  const isLinked = useDevices(({ link }) => link !== undefined);
  const busy = report.progress !== undefined;
  useEffect(() => {
    if (report.news || report.complaint) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [report.news, report.complaint]);

  const save = async (): Promise<void> => {
    setReport({ news: t`Exporting…`, progress: 0 });
    for (const [i, file] of (await exportAll()).entries())
      download(file, `underpar-${today()}${i > 0 ? `-${i + 1}` : ""}.json`);
    setReport(
      (await isReadable())
        ? {}
        : { complaint: t`This browser's storage is blocked, so the file has only the games from this visit.` },
    );
  };

  const upload = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const file = target.files?.[0];
    if (!file) return;
    setReport({ news: t`Importing…`, progress: 0 });
    const result = await importAll(file, (done, total) => setReport({ news: t`Importing…`, progress: done / total }));
    // So that choosing the same file again is a change.
    target.value = "";
    setReport(
      result.ok
        ? { news: newsOf(result.value), added: result.value.added > 0 }
        : { complaint: joinSentences(result.message, t`Nothing was changed.`) },
    );
  };

  return (
    <section className="field">
      <h3 className="label">{t`Your games`}</h3>
      {isLinked ? <Status /> : <p className="soft small">{WHERE_SAVED}</p>}
      {SAFARI_ADVICE && !isLinked && <p className="soft small">{SAFARI_ADVICE}</p>}
      {HAS_SERVER && <Button icon={Link2} to={paths.devices()}>{t`Linked devices`}</Button>}
      <div className="actions">
        <Button icon={Download} disabled={busy} onClick={save}>
          {t`Export`}
        </Button>
        <Button icon={Upload} disabled={busy} onClick={() => chooser.current?.click()}>
          {t`Import`}
        </Button>
      </div>
      <input ref={chooser} type="file" accept=".json,application/json" hidden onChange={upload} />
      <div ref={outcome} className="field">
        <p role="status">{report.news}</p>
        {busy && <progress aria-label={report.news} value={report.progress || undefined} />}
        {report.added && (
          <Button icon={ChartLine} to={paths.records()}>
            {t`See them in Records`}
          </Button>
        )}
        <Complaint>{report.complaint}</Complaint>
      </div>
    </section>
  );
}
