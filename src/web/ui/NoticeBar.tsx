import { TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button.js";
import { dismiss, useNotices } from "./notices.js";
import "./notice.css";

export function NoticeBar(): ReactNode {
  const text = useNotices((notices) => Object.keys(notices).find((text) => notices[text] === "shown"));
  if (!text) return null;
  return (
    <aside className="notice">
      <TriangleAlert aria-hidden />
      <p role="alert">{text}</p>
      <Button kind="icon" icon={X} onClick={() => dismiss(text)}>
        Dismiss
      </Button>
    </aside>
  );
}
