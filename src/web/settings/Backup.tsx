import { Download, Upload } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef, useState } from "react";
import { count } from "../../cards/words.js";
import { today } from "../daily/days.js";
import { isReadable } from "../storage/archive.js";
import { exportAll, importAll } from "../storage/backup.js";
import { Button } from "../ui/Button.js";
import { Complaint } from "../ui/fields.js";

async function download(): Promise<void> {
  const href = URL.createObjectURL(await exportAll());
  Object.assign(document.createElement("a"), { href, download: `underpar-${today()}.json` }).click();
  // Some browsers read the address only once the download is confirmed.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Backup(): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<{ news?: string; complaint?: string }>({});

  const save = async (): Promise<void> => {
    await download();
    setReport(
      (await isReadable())
        ? {}
        : { complaint: "This browser's storage is blocked, so the file holds only the games of this visit." },
    );
  };

  const upload = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const file = target.files?.[0];
    if (!file) return;
    setReport({ news: "Importing…" });
    const result = await importAll(file);
    // So that choosing the same file again is a change.
    target.value = "";
    setReport(
      result.ok
        ? { news: `Imported ${count(result.value.added, "finished game")}; ${result.value.known} already here.` }
        : { complaint: `${result.message} Nothing was changed.` },
    );
  };

  return (
    <section className="field">
      <h3 className="label">Your games</h3>
      <p className="soft small">
        They are kept in this browser only. Export them to keep a copy, or to take them to another device.
      </p>
      <div className="actions">
        <Button icon={Download} onClick={save}>
          Export
        </Button>
        <Button icon={Upload} onClick={() => chooser.current?.click()}>
          Import
        </Button>
      </div>
      <input ref={chooser} type="file" accept=".json,application/json" hidden onChange={upload} />
      <p role="status">{report.news}</p>
      <Complaint>{report.complaint}</Complaint>
    </section>
  );
}
