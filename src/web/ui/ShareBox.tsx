import { Check, Copy, Share2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "./Button.js";

/** Text to pass on. It is shown whole, since a page on plain http:// has neither clipboard nor share sheet. */
export function ShareBox({ label, text }: { readonly label: string; readonly text: string }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();

  const copy = (): void => {
    box.current?.select();
    if (document.execCommand("copy")) setCopied(text);
  };
  // Closing the share sheet rejects, and is no error.
  const share = (): void => void navigator.share({ text }).catch(() => {});

  return (
    <div className="field">
      <label className="field">
        <span className="label">{label}</span>
        <textarea ref={box} className="input small" readOnly rows={Math.max(2, text.split("\n").length)} value={text} />
      </label>
      <div className="actions" aria-live="polite">
        <Button icon={copied === text ? Check : Copy} onClick={copy}>
          {copied === text ? "Copied" : "Copy"}
        </Button>
        {"share" in navigator && (
          <Button icon={Share2} onClick={share}>
            Share
          </Button>
        )}
      </div>
    </div>
  );
}
