import { ChartLine, Download, Upload } from "lucide-react";
import { type ChangeEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { count } from "../../cards/words.js";
import { today } from "../daily/days.js";
import { paths } from "../paths.js";
import { isReadable } from "../storage/archive.js";
import { exportAll, type Imported, importAll } from "../storage/backup.js";
import { Button } from "../ui/Button.js";
import { download } from "../ui/download.js";
import { Complaint } from "../ui/fields.js";
import { SAFARI_ADVICE } from "./Keeping.js";
import "./settings.css";

const newsOf = ({ added, known, unfinished }: Imported): string =>
  `Imported ${count(added, "finished game")} and ${unfinished} unfinished; ${known} already here.`;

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
  const busy = report.progress !== undefined;
  useEffect(() => {
    if (report.news || report.complaint) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [report.news, report.complaint]);

  const save = async (): Promise<void> => {
    setReport({ news: "Exporting…", progress: 0 });
    for (const [i, file] of (await exportAll()).entries())
      download(file, `underpar-${today()}${i > 0 ? `-${i + 1}` : ""}.json`);
    setReport(
      (await isReadable())
        ? {}
        : { complaint: "This browser's storage is blocked, so the file holds only the games of this visit." },
    );
  };

  const upload = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const file = target.files?.[0];
    if (!file) return;
    setReport({ news: "Importing…", progress: 0 });
    const result = await importAll(file, (done, total) => setReport({ news: "Importing…", progress: done / total }));
    // So that choosing the same file again is a change.
    target.value = "";
    setReport(
      result.ok
        ? { news: newsOf(result.value), added: result.value.added > 0 }
        : { complaint: `${result.message} Nothing was changed.` },
    );
  };

  return (
    <section className="field">
      <h3 className="label">Your games</h3>
      <p className="soft small">
        They are kept in this browser only. Export them to keep a copy, or to take them to another device.
      </p>
      {SAFARI_ADVICE && <p className="soft small">{SAFARI_ADVICE}</p>}
      <div className="actions">
        <Button icon={Download} disabled={busy} onClick={save}>
          Export
        </Button>
        <Button icon={Upload} disabled={busy} onClick={() => chooser.current?.click()}>
          Import
        </Button>
      </div>
      <input ref={chooser} type="file" accept=".json,application/json" hidden onChange={upload} />
      <div ref={outcome} className="field">
        <p role="status">{report.news}</p>
        {busy && <progress aria-label={report.news} value={report.progress || undefined} />}
        {report.added && (
          <Button icon={ChartLine} to={paths.records()}>
            See them in Records
          </Button>
        )}
        <Complaint>{report.complaint}</Complaint>
      </div>
    </section>
  );
}
