import { t } from "@lingui/core/macro";
import { Info, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button.js";
import { dismiss, useNotices } from "./notices.js";
import "./notice.css";

export function NoticeBar(): ReactNode {
  const notice = Object.entries(useNotices()).find(([, { dismissed }]) => !dismissed);
  if (!notice) return null;
  const [text, { action }] = notice;
  return (
    <aside className="notice">
      {action ? <Info aria-hidden /> : <TriangleAlert aria-hidden />}
      <p role="alert">{text}</p>
      {action && (
        <Button kind="slim" onClick={action.run}>
          {action.name}
        </Button>
      )}
      <Button kind="icon" icon={X} onClick={() => dismiss(text)}>
        {t`Dismiss`}
      </Button>
    </aside>
  );
}
